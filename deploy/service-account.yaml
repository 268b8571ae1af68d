# No role is bound to it: every request to the cluster carries the caller's own token.
apiVersion: v1
kind: ServiceAccount
metadata:
  name: formwork
automountServiceAccountToken: false
