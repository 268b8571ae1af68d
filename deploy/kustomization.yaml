apiVersion: kustomize.config.k8s.io/v1beta1
kind: Kustomization
namespace: formwork
labels:
  - pairs:
      app.kubernetes.io/name: formwork
    includeSelectors: true
resources:
  - namespace.yaml
  - service-account.yaml
  - deployment.yaml
  - service.yaml
  - disruption-budget.yaml
images:
  # Set newName to the registry that you pushed the image to.
  - name: formwork
    newTag: 0.1.0
