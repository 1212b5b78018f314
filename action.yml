name: triagebot
description: Triage issues and explain red pull requests, with no server.

inputs:
  token:
    description: The token to act with.
    default: ${{ github.token }}
  mode:
    description: shadow, labels or live, where .github/triagebot.yml does not say.
    default: shadow
  azp-comment-token:
    description: A machine user's token, to post /azp run.
    default: ""
  azure-devops-token:
    description: A token to read and retry Azure builds.
    default: ""
  azure-organizations:
    description: The Azure organisations to which that token may go.
    default: ""
  download-hosts:
    description: Hosts for logs, beyond GitHub's own.
    default: ""

runs:
  using: composite
  steps:
    - id: python
      uses: actions/setup-python@v5
      with:
        python-version: "3.12"
        update-environment: false
    - name: Install triagebot
      shell: bash
      working-directory: ${{ github.action_path }}
      env:
        PYTHON: ${{ steps.python.outputs.python-path }}
      run: |
        "$PYTHON" -m venv "$RUNNER_TEMP/triagebot"
        "$RUNNER_TEMP/triagebot/bin/pip" install --quiet --disable-pip-version-check -r requirements.txt .
    - name: Triage
      shell: bash
      working-directory: ${{ runner.temp }}
      env:
        GITHUB_TOKEN: ${{ inputs.token }}
        TRIAGEBOT_MODE: ${{ inputs.mode }}
        AZP_COMMENT_TOKEN: ${{ inputs.azp-comment-token }}
        AZURE_DEVOPS_TOKEN: ${{ inputs.azure-devops-token }}
        TRIAGEBOT_AZURE_ORGANIZATIONS: ${{ inputs.azure-organizations }}
        TRIAGEBOT_DOWNLOAD_HOSTS: ${{ inputs.download-hosts }}
      run: '"$RUNNER_TEMP/triagebot/bin/triagebot" action'
