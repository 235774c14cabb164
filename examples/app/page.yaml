apiVersion: v1
kind: ConfigMap
metadata:
  name: page
data:
  index.html: |
    <h1>The shop opens at nine</h1>
