# Google App Engine, standard environment. See docs/operating.md.
runtime: python311
entrypoint: python -m bot serve

# The service works after it has answered. The other kinds of scaling stop an instance that gets no requests.
manual_scaling:
  instances: 1
instance_class: B2

env_variables:
  HOST: 0.0.0.0

# Holds `env_variables` with DATABASE_URL and the credentials. Keep it out of version control.
includes:
  - secrets.yaml
