# A Secret and a pull secret, filled from GitHub's secrets. A value may span lines or hold quotes, and stays hidden.
# Needs the secrets KUBECONFIG, DATABASE_URL and DOCKER_CONFIG_JSON. The last is a Docker config.json with a lasting
# token: the cluster pulls again long after this job's own token has expired.
name: Deploy with secrets

on:
  push:
    branches: [main]

permissions:
  contents: read

concurrency:
  group: production

jobs:
  deploy:
    runs-on: ubuntu-latest
    environment: production
    steps:
      - uses: actions/checkout@v5
      - uses: OWNER/kube-apply@v1
        env:
          DATABASE_URL: ${{ secrets.DATABASE_URL }}
          DOCKER_CONFIG_JSON: ${{ secrets.DOCKER_CONFIG_JSON }}
        with:
          kubeconfig: ${{ secrets.KUBECONFIG }}
          namespace: shop
          secrets: |
            DATABASE_URL
            DOCKER_CONFIG_JSON
          image-pull-secrets: registry
          restart: on-config
          manifests: k8s/
          inline: |
            apiVersion: v1
            kind: Secret
            metadata:
              name: database
            stringData:
              url: ${DATABASE_URL}
            ---
            apiVersion: v1
            kind: Secret
            metadata:
              name: registry
            type: kubernetes.io/dockerconfigjson
            stringData:
              .dockerconfigjson: ${DOCKER_CONFIG_JSON}
