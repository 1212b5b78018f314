format: 3
id: gated-model
title: A gated Hugging Face model needs a token
area: runtime
finding: this model is gated on Hugging Face, and the process has no token that may read it
signatures:
  - match: 'Cannot access gated repo for url|Error: You are trying to access a gated repo'
steps:
  - kind: permissions
    text: >-
      Accept the licence on the model's page, then set `HF_TOKEN` to a token of that account where the program runs (`-e HF_TOKEN`
      for Docker). A fine-grained token must allow gated repositories. Do not post it here.
    link: https://github.com/mlverse/hfhub/pull/11
labels: [runtime]
sources:
  - https://github.com/michaelfeil/infinity/issues/268
  - https://github.com/lastmile-ai/aiconfig/issues/1000
examples:
  match:
    - 'OSError: You are trying to access a gated repo.'
  no_match:
    - 'OSError: models/13B does not appear to have a file named config.json.'
