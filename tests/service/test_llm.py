import re

from tests.support.llm import KEY, answer
from tests.support.service import LINKER_OVERFLOW, LIVE, MISSING_PIC, Service, failing_build


def test_a_server_that_hangs_holds_up_no_label_and_no_other_thread(box, repo, llm, tmp_path):
    llm.says = answer("post", "Its own words.")
    llm.may_answer.clear()
    with Service(box.environment() | LIVE | llm.environment, f"sqlite:///{tmp_path}/db") as service:
        service.connect(box)
        issues = [repo.open_issue("Link fails", failing_build(MISSING_PIC), by=f"user{count}") for count in range(6)]
        service.wait_for(lambda: len(llm.requests) == 2 and all(issue.labels for issue in issues))
        issues[0].comment("/triage why")
        service.wait_for(lambda: issues[0].bot_comments)
        assert "the LLM has yet to read it" in issues[0].bot_comments[0].body
        llm.may_answer.set()
        service.settle(box)
        metrics = dict(re.findall(r"(?m)^triagebot_llm_(\w+_total\S*) (\S+)", service.get("/metrics")[1]))
        assert not any(secret in service.output for secret in (KEY, "Its own words", "private reason"))
    assert [sum("Known problem" in one.body for one in issue.comments) for issue in issues] == [1] * 6
    assert (metrics["requests_total"], metrics['tokens_total{kind="prompt"}']) == ("6.0", "30000.0")


def test_no_reply_waits_long_behind_others_that_the_server_never_answers(box, repo, llm, tmp_path):
    llm.may_answer.clear()
    settings = box.environment() | LIVE | llm.environment | {"TRIAGEBOT_LLM_SECONDS": "0.3"}
    with Service(settings, f"sqlite:///{tmp_path}/db") as service:
        service.connect(box)
        report = failing_build(LINKER_OVERFLOW)
        issues = [repo.open_issue("Link fails", report, by=f"user{count}") for count in range(4)]
        service.wait_for(lambda: all(issue.comments for issue in issues))
        service.settle(box)
        assert 'triagebot_llm_failures_total{cause="it was too slow"} 4.0' in service.get("/metrics")[1]
    assert [len(issue.comments) for issue in issues] == [1] * 4


def test_a_refused_label_does_not_cost_the_reply_that_waits_for_the_llm(box, repo, llm, tmp_path):
    llm.says = answer("post")
    box.faults.refuse("POST */labels", 403, "Resource not accessible", times=None)
    with Service(box.environment() | LIVE | llm.environment, f"sqlite:///{tmp_path}/db") as service:
        service.connect(box)
        issue = repo.open_issue("Link fails", failing_build(MISSING_PIC))
        service.wait_for(lambda: issue.comments)
    assert (issue.labels, "-fPIC" in issue.comments[0].body) == ([], True)
