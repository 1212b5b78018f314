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
    description: A token to read and retry Azure builds, or ORGANISATION=TOKEN for each organisation, with commas between.
    default: ""
  azure-organizations:
    description: The Azure organisations to which a token without a name may go.
    default: ""
  downloads:
    description: on, listed or off, for the logs and runs that people link.
    default: "on"
  download-hosts:
    description: Hosts for logs, beyond GitHub's own.
    default: ""
  llm-url:
    description: The base address of an LLM's server, ending in /v1. Unset, nothing is sent anywhere.
    default: ""
  llm-model:
    description: That LLM's name.
    default: ""
  llm-key:
    description: Its key.
    default: ""

runs:
  using: composite
  steps:
    - id: python
      uses: actions/setup-python@v6
      with:
        python-version: "3.12"
        update-environment: false
    # hashFiles sees only the workspace, and nothing is checked out there.
    - id: environment
      shell: bash
      working-directory: ${{ github.action_path }}
      env:
        PYTHON: ${{ steps.python.outputs.python-path }}
      run: |
        digest=$(echo "$PYTHON" | cat - requirements.txt | git hash-object --stdin)
        echo "key=triagebot-$RUNNER_OS-$RUNNER_ARCH-$digest" >>"$GITHUB_OUTPUT"
    - id: cache
      uses: actions/cache/restore@v5
      with:
        path: ${{ runner.temp }}/triagebot
        key: ${{ steps.environment.outputs.key }}
    - name: Install the dependencies
      if: steps.cache.outputs.cache-hit != 'true'
      shell: bash
      working-directory: ${{ github.action_path }}
      env:
        PYTHON: ${{ steps.python.outputs.python-path }}
      run: |
        "$PYTHON" -m venv "$RUNNER_TEMP/triagebot"
        "$RUNNER_TEMP/triagebot/bin/pip" install --quiet --disable-pip-version-check --no-deps -r requirements.txt
    # A run that an outsider can start may read the cache, but not write it.
    - if: steps.cache.outputs.cache-hit != 'true' && (github.event_name == 'schedule' || github.event_name == 'workflow_dispatch')
      uses: actions/cache/save@v5
      with:
        path: ${{ runner.temp }}/triagebot
        key: ${{ steps.environment.outputs.key }}
    - name: Triage
      shell: bash
      working-directory: ${{ github.action_path }}
      env:
        GITHUB_TOKEN: ${{ inputs.token }}
        TRIAGEBOT_MODE: ${{ inputs.mode }}
        AZP_COMMENT_TOKEN: ${{ inputs.azp-comment-token }}
        AZURE_DEVOPS_TOKEN: ${{ inputs.azure-devops-token }}
        TRIAGEBOT_AZURE_ORGANIZATIONS: ${{ inputs.azure-organizations }}
        TRIAGEBOT_DOWNLOADS: ${{ inputs.downloads }}
        TRIAGEBOT_DOWNLOAD_HOSTS: ${{ inputs.download-hosts }}
        TRIAGEBOT_LLM_URL: ${{ inputs.llm-url }}
        TRIAGEBOT_LLM_MODEL: ${{ inputs.llm-model }}
        TRIAGEBOT_LLM_KEY: ${{ inputs.llm-key }}
      run: '"$RUNNER_TEMP/triagebot/bin/python" -m bot action'
