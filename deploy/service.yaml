# Plain HTTP. Put TLS in front of it, since requests carry cluster tokens.
apiVersion: v1
kind: Service
metadata:
  name: formwork
spec:
  ports:
    - name: http
      port: 80
      targetPort: http
