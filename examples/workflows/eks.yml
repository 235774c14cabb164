# Logs in to Amazon EKS by OpenID Connect, with no stored key. kube-apply finds the kubeconfig as kubectl does.
# The role needs eks:DescribeCluster, and an access entry in the cluster.
name: Deploy to EKS

on:
  push:
    branches: [main]

permissions:
  contents: read
  id-token: write

concurrency:
  group: production

jobs:
  deploy:
    runs-on: ubuntu-latest
    environment: production
    steps:
      - uses: actions/checkout@v5
      - uses: aws-actions/configure-aws-credentials@v5
        with:
          role-to-assume: ${{ vars.AWS_ROLE_ARN }}
          aws-region: ${{ vars.AWS_REGION }}
      - run: aws eks update-kubeconfig --name "$CLUSTER"
        env:
          CLUSTER: ${{ vars.EKS_CLUSTER }}
      - uses: OWNER/kube-apply@v1
        with:
          namespace: shop
          manifests: k8s/
