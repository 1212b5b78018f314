format: 1
mode: live
issues:
  auto_reply: [default, "missing-*", "!glibc-too-old"]
  llm: drafts
  llm_guidance: We never support 32-bit hosts.
ci:
  watch: [Nightly]
  test_reports: [junit-*]
routes:
  - when: {workflow: Nightly}
    labels: [nightly]
