# The bot's short messages. Each is a Jinja template. Text from a thread must go through `code` or `text`.

regression: "This was fixed in {{ product | text }} {{ version }}, and you are on that or a later release, so it may be a regression."
disagreement: "{{ logged }} in your log (the form says {{ claimed }})"
thanks: Thanks, the details that I asked for are here now.
answered_below: Thanks for the details. What they show is in my comment below.
retracted: A maintainer marked my diagnosis as wrong, so I have withdrawn it.
withdrawn: What I wrote here no longer applies to this report.
superseded: A maintainer named another problem, so I have withdrawn my diagnosis.
closing_line: >-
  <sub>Automated reply{{ ", approved by " ~ approved_by | text if approved_by else ", checked by a language model" if released else "" }}.
  If it is wrong, {{ "comment `/triage wrong`" if has_store else "please say so" }}.</sub>
citation_removed: (an issue that the model was not shown)
cut_short: The rest is left out for length.
notify: "cc {% for name in names %}@{{ name }} {% endfor %}"
reminder: "{{ author ~ ', could' if author else 'Could' }} you add what was asked for above? The maintainers need it to go on. If the problem is gone, please close the issue."
fixed_in: "**Fixed in {{ release | text }}:** {{ title | text }}. {{ 'You are on ' ~ used | text ~ ', so please' if used else 'If yours is older, please' }} update and try again."
notice: >-
  {{ "The same error is in" if match.shared_error else "This looks like" }} the known issue #{{ match.number }} ({{ notice.title | text }}),
  {{ {"open": "which is still open. Updates and any workaround are there.",
      "completed": "which is closed as fixed. See there for the release that has the fix.",
      "duplicate": "which was closed as a duplicate. See there for the issue that carries it on.",
      "closed": "which is closed.",
      "not_planned": "which was closed without a fix."}[notice.state] }}

# Commands
usage: "Usage: `/triage {{ declaration.name }} {{ declaration.arguments }}`"
unknown_command: "There is no command {{ name | code }}. {{ 'Did you mean `/triage ' ~ nearest ~ '`?' if nearest else 'See `/triage help`.' }}"
not_allowed: >-
  `/triage {{ declaration.name }}` is for
  {{ ["anyone", "the thread's author and people with triage access", "people with triage access", "people with write access"][declaration.role] }}.
needs_store: "`/triage {{ declaration.name }}` needs a database, and here I run as a GitHub Action without one."
unknown_problem: "No problem here has the id {{ id | code }}.{{ ' Did you mean `' ~ nearest ~ '`?' if nearest else '' }}"
nothing_to_retract: I have made no diagnosis on this thread.
flagged: Thanks. I have flagged my diagnosis for a maintainer to review.
forgotten: "`{{ id }}` is switched off in this repository. `/triage learn {{ id }}` on its own brings it back."
restored: "`{{ id }}` is switched on in this repository."
unknown_topic: >-
  {{ 'Did you mean `' ~ nearest ~ '`? ' if nearest else '' }}I can ask for: {{ topics | map('code') | join(', ') }}; or write a question.
unknown_reply: >-
  {% if not names %}This repository has no saved replies. They go under `replies` in `.github/triagebot.yml`.
  {% else %}{{ 'Did you mean `' ~ nearest ~ '`? ' if nearest else '' }}The saved replies are {{ names | map('code') | join(', ') }}.{% endif %}
unknown_placeholder: "Not posted: the reply has `{{ '{' ~ kind ~ '}' }}`, and the placeholders are {{ kinds | map('code') | join(', ') }}."
fact_missing: "Not posted: the reply needs `{{ '{' ~ kind ~ '}' }}`, which this report does not give. `{{ '{' ~ kind ~ '|other words}' }}` would stand in for it."
fix_dropped: "No fix is recorded for `{{ id }}` any more."
fix_needs_product: "Name the product too, as in `/triage fixed {{ id }} pytorch {{ version }}`."
no_such_issue: "This repository has no issue {{ number }}."
duplicate: "Duplicate of {{ repo }}#{{ number }}"
muted_by_maintainer: A maintainer muted me here, so only a maintainer can change that.

# Teaching
bad_id: "Not learnt: give the problem an id of 2 to 41 lower-case letters, digits and hyphens, as in `/triage learn eigen-hash`."
id_taken: "Not learnt: a problem file already has the id `{{ id }}`. Choose another, or apply it with `/triage known {{ id }}`."
bad_rule: "Not learnt: {{ reason | text }}."
unknown_field: "Not learnt: I do not know the line {{ line | code }}. I know {{ fields | map('code') | join(', ') }}. Output in a reply goes in a code fence."
match_one_line: "Not learnt: `match:` is empty or has several lines. It takes a part of one line."
match_too_short: "Not learnt: the match is too generic. It needs at least {{ least }} characters, with words that are particular to this problem."
match_generic: "Not learnt: the match is too generic. It also matches {{ line | code }}, which unrelated reports show too."
match_not_here: "Not learnt: no line of this thread matches. `match:` is literal text; for a regular expression use `pattern:`."
match_too_broad: "Not learnt: the match is too broad. It matches {{ matched | length }} of {{ total }} earlier issues."
back_test_lead_in: "Had {{ 'the newest ' ~ newest if newest else 'they' }} come today:"
would_get_reply: the reply
would_get_label: "only the label ({{ why }})"
would_get_nothing: "nothing ({{ why or 'the text is hidden in the post' }})"
reply_missing: "Not learnt: add a `reply:` line that says what the reporter should do."

# Starting CI
ci_not_pull: "`/triage ci` works on pull requests."
ci_no_checks: A replay has no checks, so it cannot tell what this would start.
ci_closed: The pull request is closed, so nothing was started.
ci_moved: >-
  Nothing was started: the head is now {{ head }}, which may not be the commit that you saw.
  Once you have read it, use `/triage ci {{ head }}`.
ci_unproven: >-
  Nothing was started: on a fork this command approves outside code, and I cannot tell which commit you saw.
  Once you have read the head, name it in full: `/triage ci {{ head }}`.
ci_unknown: "Nothing was started: no pipeline is called {{ name | code }}.{{ ' I know ' ~ known | map('code') | join(', ') ~ '.' if known else '' }}"
ci_ambiguous: "Nothing was started: {{ name | code }} could be {{ choices | map('code') | join(', ') }}."
ci_none_known: "Nothing was started: I have seen no pipeline here yet. List them under `ci.pipelines` in `.github/triagebot.yml`."
ci_nothing: "Nothing to start on {{ head[:7] }}: what you asked for has passed, is running or has just been requested."
ci_approval: "Only GitHub's own **Approve and run** button starts {{ names | map('code') | join(', ') }}."
ci_dropped: "{{ names | map('code') | join(', ') }} did not start: {{ reason }}"
ci_head_moved: the head moved, or the pull request closed, before I could send the request.
ci_by_hand: "A maintainer can start it with {{ command | code }}."
ci_overtaken: someone else was quicker.
ci_needs_writer: "Nothing was started: that needs write access. The author can only re-run what is flaky or transient, with a plain `/triage ci`."
ci_author_only_flaky: "Nothing was started: that needs write access, unless this commit has run and all its failures are flaky or transient."
ci_unconfirmed: no new check run appeared within {{ minutes }} minutes.
ci_refused: "{{ host }} refused: {{ message | code }}"
ci_started_after_all: Everything that was asked for has now started.

# Declaring a flake
flaky_needs_issue: "Not recorded: #{{ number }} is no open issue of this repository."
flaky_ambiguous: "Not recorded: {{ name | code }} could be {{ choices | map('code') | join(', ') }}."
flaky_declared: >-
  Until #{{ declared.issue }} closes, {{ test | code }} counts as flaky
  {% if declared.kind %}when it fails as it does here ({{ declared.kind }}).
  {%- else %}unless it crashes. It does not fail here, so check that this is its whole name, as my comments give it.{% endif %}

# The issue of a watched failure
watch_title: "{{ name }} fails on {{ branch }}{{ ' in several ways' if several else ': ' ~ what if what else '' }}"
watch_green: "This is green again: it passed on {{ run.sha[:7] }} ({{ 'run' | link(run.url) }}). Close this issue if you agree."

# Why a transient failure is, or is not, re-run
rerun_started: Re-run started.
rerun_waits: "Re-run after a wait of {{ minutes }} min."
rerun_futile: "Not re-run: this does not usually go away by itself."
rerun_beside: "Not re-run: another job of this run has a failure that a re-run would not cure."
rerun_cancelled: "Not re-run: someone cancelled this run."
rerun_running: It can be re-run once the rest of this run has finished.
rerun_queue: Add the pull request to the queue again.
rerun_off: "Not re-run: automatic re-runs are off."
rerun_spent: "Not re-run again: it has had its {{ 'one re-run' if budget == 1 else budget ~ ' re-runs' }} on this commit."
rerun_outage: "Re-runs are paused: many authors' pull requests failed like this within an hour, which looks like an outage."
rerun_requested: Someone has already asked for a re-run.
rerun_manual: "I cannot re-run it. A maintainer can, with {{ ('/azp run ' ~ name) | code }}."
rerun_no_token: "Not re-run: that needs `AZURE_DEVOPS_TOKEN`."
rerun_by_author: "The author or a maintainer can re-run it with `/triage ci`."
rerun_flaky_off: "Not re-run: `ci.retry_flaky` is off."
rerun_no_wait: "Not re-run: it needs a wait first, and a GitHub Action cannot come back later."
rerun_refused: "The re-run did not start: {{ reason }}"
