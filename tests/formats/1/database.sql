BEGIN TRANSACTION;
CREATE TABLE alembic_version (
	version_num VARCHAR(32) NOT NULL, 
	CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num)
);
INSERT INTO "alembic_version" VALUES('0002');
CREATE TABLE bookmarks (
	name TEXT NOT NULL, 
	at DOUBLE NOT NULL, 
	PRIMARY KEY (name)
);
CREATE TABLE corrections (
	repo_id BIGINT NOT NULL, 
	number INTEGER NOT NULL, 
	problem TEXT NOT NULL, 
	verdict TEXT NOT NULL, 
	title TEXT NOT NULL, 
	body TEXT NOT NULL, 
	at FLOAT NOT NULL, 
	PRIMARY KEY (repo_id, number, problem)
);
INSERT INTO "corrections" VALUES(1001,1,'link-relocation-overflow','wrong','Link error','Linking fails on ROCm 6.2.0 with an MI250X on Ubuntu 22.04, built by `make -j`:

```
ld.lld: error: big.o: relocation R_X86_64_PC32 out of range: 2247663974 is not in [-2147483648, 2147483647]
```',1.7981829960486450195e+09);
CREATE TABLE decisions (
	repo_id BIGINT NOT NULL, 
	number INTEGER NOT NULL, 
	task_id TEXT NOT NULL, 
	at FLOAT NOT NULL, 
	event TEXT NOT NULL, 
	mode TEXT NOT NULL, 
	title TEXT NOT NULL, 
	url TEXT NOT NULL, 
	problems JSON NOT NULL, 
	actions JSON NOT NULL, 
	reasons JSON NOT NULL, 
	comment TEXT, 
	PRIMARY KEY (repo_id, number, task_id)
);
INSERT INTO "decisions" VALUES(1001,1,'6c2dc55c-c11f-4f2c-aa07-2ec434a8a208',1.79818299590537905695e+09,'issues.opened','live','Link error','https://github.example.org/acme/widgets/issues/1','[{"id": "link-relocation-overflow", "basis": "signature", "public": true}]','[{"what": "add label problem:link-relocation-overflow", "reason": "its signature matches"}, {"what": "add label build", "reason": "its signature matches"}, {"what": "comment", "reason": "link-relocation-overflow: its signature matches"}]','["link-relocation-overflow is public: its signature matches."]','**Known problem: the binary has grown past the linker''s 2 GB limit.**

`ld.lld: error: big.o: relocation R_X86_64_PC32 out of range: 2247663974 is not in [-2147483648, 2147483647]`

Every GPU target embeds its own copy of the device code. Build for fewer targets, prefer Release to Debug, and try `--offload-compress` in the HIP flags. `-mcmodel=large` has not helped those who tried it.

MI250X (gfx90a) · Ubuntu 22.04 · ROCm 6.2.0

<!-- triagebot:status {"problems":["link-relocation-overflow"]} -->');
INSERT INTO "decisions" VALUES(1001,2,'3c323938-4ddb-4216-afc4-738752d5b1ff',1.79818299601941370964e+09,'issues.opened','live','Knob trouble','https://github.example.org/acme/widgets/issues/2','[]','[]','["There is nothing to add: no known problem is certain, and nothing needs asking."]',NULL);
INSERT INTO "decisions" VALUES(1001,1,'d43fd4e2-9d6f-44ff-990c-427558fd3a23',1.79818299604516863821e+09,'issue_comment.created','live','Link error','https://github.example.org/acme/widgets/issues/1','[{"id": "link-relocation-overflow", "basis": "signature", "public": false}]','[{"what": "react", "reason": "a command was seen"}, {"what": "note link-relocation-overflow as wrong", "reason": "a maintainer says that it is wrong"}, {"what": "remove label build", "reason": "it no longer applies"}, {"what": "remove label problem:link-relocation-overflow", "reason": "it no longer applies"}, {"what": "comment", "reason": "the thread changed"}]','["link-relocation-overflow is not public: a maintainer marked it wrong."]','A maintainer marked my diagnosis as wrong, so I have withdrawn it.

<!-- triagebot:status {"wrong":["link-relocation-overflow"]} -->');
INSERT INTO "decisions" VALUES(1001,2,'9db03113-42a0-493c-a465-3224cbeb3d25',1.79818299608418488504e+09,'issue_comment.created','live','Knob trouble','https://github.example.org/acme/widgets/issues/2','[]','[{"what": "react", "reason": "a command was seen"}, {"what": "learn sealed", "reason": "taught by maintainer"}, {"what": "look again", "reason": "to apply the new rule here"}, {"what": "answer", "reason": "an answer to a command"}]','["There is nothing to add: no known problem is certain, and nothing needs asking."]','Learnt `sealed`. It is live in this repository from the next event, and here it matches:

`knob.cpp:12:3: error: frobnicator table is sealed`

Back-test: it matches none of 1 earlier issues.

Undo with `/triage forget sealed`.

<!-- triagebot:answer:1017 -->');
INSERT INTO "decisions" VALUES(1001,2,'1001:2:learn:1017',1.79818299628166317939e+09,'follow_up','live','Knob trouble','https://github.example.org/acme/widgets/issues/2','[{"id": "sealed", "basis": "signature", "public": true}]','[{"what": "add label problem:sealed", "reason": "its signature matches"}, {"what": "comment", "reason": "sealed: its signature matches"}]','["sealed is public: its signature matches."]','**Known problem: sealed.**

`knob.cpp:12:3: error: frobnicator table is sealed`

Unseal it.

Ubuntu 24.04 · ROCm 6.4

<!-- triagebot:status {"problems":["sealed"]} -->');
INSERT INTO "decisions" VALUES(1001,3,'a89c015e-c27d-49e4-9963-9e7059a512a9:3',1.79818299647879695896e+09,'checks','live','Add knobs','https://github.example.org/acme/widgets/pull/3','[{"id": "ci-agent-lost", "basis": "signature", "public": true}]','[{"what": "comment", "reason": "the checks changed"}, {"what": "look again", "reason": "to confirm the start"}, {"what": "start CI", "reason": "ci-agent-lost is transient"}]','["Failures on 1837237: 1 infrastructure."]','**1 job failed on 1837237.**

| Job | Error | Cause |
|---|---|---|
| [`CI / test`](https://github.example.org/acme/widgets/actions/runs/1027/job/1029) | `The self-hosted runner lost communication with the server. Verify the machine is running.` | **Infrastructure:** the machine that ran the job stopped answering. Re-run started. |

<!-- triagebot:status {"problems":["ci-agent-lost"],"red":["CI"]} -->');
INSERT INTO "decisions" VALUES(1001,3,'86204b8f-92c9-4ca5-b818-13a12ace2fdf:3',1.79818299651594066621e+09,'checks','live','Add knobs','https://github.example.org/acme/widgets/pull/3','[]','[{"what": "comment", "reason": "the checks changed"}]','["Failures on 1837237: none."]','**A re-run is under way on 1837237.**

- 1 run still going.
- Re-running `test`. Infrastructure: the machine that ran the job stopped answering.

<!-- triagebot:status {"red":["CI"]} -->');
CREATE TABLE diagnoses (
	repo_id BIGINT NOT NULL, 
	number INTEGER NOT NULL, 
	problem TEXT NOT NULL, 
	basis TEXT NOT NULL, 
	at FLOAT NOT NULL, 
	PRIMARY KEY (repo_id, number, problem)
);
INSERT INTO "diagnoses" VALUES(1001,1,'link-relocation-overflow','signature',1.79818299590537905695e+09);
INSERT INTO "diagnoses" VALUES(1001,2,'sealed','signature',1.79818299628166317939e+09);
INSERT INTO "diagnoses" VALUES(1001,3,'ci-agent-lost','signature',1.79818299647879695896e+09);
CREATE TABLE findings (
	repo_id BIGINT NOT NULL, 
	number INTEGER NOT NULL, 
	job TEXT NOT NULL, 
	rules TEXT NOT NULL, 
	problem TEXT NOT NULL, 
	at FLOAT NOT NULL, 
	finding TEXT NOT NULL, 
	PRIMARY KEY (repo_id, number, job)
);
INSERT INTO "findings" VALUES(1001,3,'actions:1029','9fb1a4ec490887ce','ci-agent-lost',1.79818299641353583333e+09,'{"format":1,"unreadable":"","passing":false,"error":"The self-hosted runner lost communication with the server. Verify the machine is running.","fingerprint":"3d34dc5a1adf47e1","specific":true,"targets":[],"log_url":"","problem":"ci-agent-lost","headline":"the machine that ran the job stopped answering","advice":["Run the job again. If it loses its machine a second time, it is probably starving the agent of memory, disk or CPU: lower its parallelism, and look at the provider''s status page."],"infrastructure":true,"retry":true,"retry_after":0,"seen_at":1798182996.4135358}');
CREATE TABLE heads (
	repo_id BIGINT NOT NULL, 
	number INTEGER NOT NULL, 
	sha TEXT NOT NULL, 
	at TEXT NOT NULL, 
	pushed BOOLEAN NOT NULL, 
	PRIMARY KEY (repo_id, number, sha, at, pushed)
);
INSERT INTO "heads" VALUES(1001,3,'183723726a927563ad46963f2138cc147d04cea0','2026-12-25T07:16:42Z',0);
CREATE TABLE history (
	seq INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT, 
	repo TEXT NOT NULL, 
	number INTEGER NOT NULL, 
	title TEXT NOT NULL, 
	body TEXT NOT NULL, 
	later TEXT NOT NULL, 
	entry TEXT NOT NULL, 
	error TEXT NOT NULL, 
	fingerprint TEXT NOT NULL, 
	diagnosed BOOLEAN NOT NULL, 
	CONSTRAINT history_thread UNIQUE (repo, number)
);
INSERT INTO "history" VALUES(1,'acme/widgets',1,'Link error','Linking fails on ROCm 6.2.0 with an MI250X on Ubuntu 22.04, built by `make -j`:

```
ld.lld: error: big.o: relocation R_X86_64_PC32 out of range: 2247663974 is not in [-2147483648, 2147483647]
```','','{"format": 1, "terms": "/gIEABMD6AoAEzHkDAAQTFYbADgbBR4ACLWNHgATm20fABMNIy4ACN7uLgA7sO4zABM4SDQAEMslPgAQk7I+AArS50AAE7ruQAAIjbdCABOVE0MAEAdpQwATQuBFABAd/kwACvELUAAQtU9RABBv8lIACDb1XAATrS5dAApJJ2EAE/H9aQATDxVvABC7uHQACg==", "error": "f7dffe02a7c1fff8"}','ld.lld: error: big.o: relocation R_X86_64_PC32 out of range: 2247663974 is not in [-2147483648, 2147483647]','f7dffe02a7c1fff8',1);
INSERT INTO "history" VALUES(3,'acme/widgets',2,'Knob trouble','With ROCm 6.4 on Ubuntu 24.04, `make` gives:
```
knob.cpp:12:3: error: frobnicator table is sealed
```','','{"format": 1, "terms": "MeQMABBXGBcAExsFHgAIoqknABPe7i4AE8slPgAQmmlAACi67kAACAFRSwATtuFPABPtVVcAEADAXwAQUnVlABOfeWcAOw8VbwAQXop6ABA=", "error": "d04d5380dbd23e7b"}','knob.cpp:12:3: error: frobnicator table is sealed','d04d5380dbd23e7b',1);
CREATE TABLE jobs (
	arrival INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT, 
	id TEXT NOT NULL, 
	task TEXT NOT NULL, 
	event TEXT NOT NULL, 
	repo TEXT NOT NULL, 
	thread TEXT NOT NULL, 
	state TEXT NOT NULL, 
	error TEXT NOT NULL, 
	repo_id BIGINT NOT NULL, 
	number BIGINT NOT NULL, 
	run INTEGER NOT NULL, 
	failures INTEGER NOT NULL, 
	since DOUBLE NOT NULL, 
	at DOUBLE NOT NULL, 
	UNIQUE (id)
);
CREATE TABLE lessons (
	repo_id BIGINT NOT NULL, 
	id TEXT NOT NULL, 
	problem TEXT, 
	active BOOLEAN NOT NULL, 
	PRIMARY KEY (repo_id, id)
);
INSERT INTO "lessons" VALUES(1001,'sealed','{"format":1,"id":"sealed","title":"sealed","area":"build","finding":null,"signatures":[{"match":"table\\s+is\\s+sealed","unless":null,"needs":[],"absent":[],"when":{},"amd":false,"warning":false,"hedged":false}],"outranks":[],"advice":[{"text":"Unseal it.","when":{},"mentions":[],"finding":null}],"notes":[],"fixed_in":{"rocm":"7.10"},"labels":[],"retry":false,"retry_after":0,"ask":[],"sources":["https://github.example.org/acme/widgets/issues/2"],"examples":{"match":["knob.cpp:12:3: error: frobnicator table is sealed"],"no_match":[]}}',1);
CREATE TABLE orders (
	repo_id BIGINT NOT NULL, 
	number INTEGER NOT NULL, 
	comment_id BIGINT NOT NULL, 
	login TEXT NOT NULL, 
	at FLOAT NOT NULL, 
	PRIMARY KEY (repo_id, number, comment_id)
);
INSERT INTO "orders" VALUES(1001,1,1013,'maintainer',1.79818299606014609338e+09);
INSERT INTO "orders" VALUES(1001,2,1017,'maintainer',1.79818299609352731703e+09);
CREATE TABLE pipelines (
	repo_id BIGINT NOT NULL, 
	name TEXT NOT NULL, 
	at FLOAT NOT NULL, 
	PRIMARY KEY (repo_id, name)
);
CREATE TABLE repositories (
	id BIGINT NOT NULL, 
	name TEXT NOT NULL, 
	installation BIGINT, 
	mode TEXT NOT NULL, 
	faults JSON NOT NULL, 
	PRIMARY KEY (id)
);
INSERT INTO "repositories" VALUES(1001,'acme/widgets',1002,'live','[]');
CREATE TABLE starts (
	repo_id BIGINT NOT NULL, 
	number INTEGER NOT NULL, 
	"key" TEXT NOT NULL, 
	automatic BOOLEAN NOT NULL, 
	problem TEXT NOT NULL, 
	state TEXT NOT NULL, 
	outcome TEXT NOT NULL, 
	at FLOAT NOT NULL, 
	start TEXT NOT NULL, 
	PRIMARY KEY (repo_id, number, "key")
);
INSERT INTO "starts" VALUES(1001,3,'rerun:actions:1027:1',1,'ci-agent-lost','sent','',1.79818299649346685416e+09,'{"format":1,"key":"rerun:actions:1027:1","sha":"183723726a927563ad46963f2138cc147d04cea0","command":0,"how":"actions","runs":{"CI":"1027:1"},"run_id":1027,"project":["",""],"jobs":["test"],"problem":"ci-agent-lost","headline":"the machine that ran the job stopped answering","after_comment":0,"comment_id":0,"at":1798182996.4934669,"state":"sent","refusal":"","outcome":""}');
CREATE TABLE threads (
	repo_id BIGINT NOT NULL, 
	number INTEGER NOT NULL, 
	memory TEXT NOT NULL, 
	revision INTEGER NOT NULL, 
	PRIMARY KEY (repo_id, number)
);
INSERT INTO "threads" VALUES(1001,1,'{"format":1,"comments":{"status":1012},"labels_added":[],"labels_placed":[],"labels_removed":["build","problem:link-relocation-overflow"],"labels_refused":[],"known":[],"wrong":["link-relocation-overflow"],"corrected_at":{"link-relocation-overflow":1013},"disowned":true,"requested":[],"duplicate_of":0,"muted_by":2,"muted_at":1013}',8);
INSERT INTO "threads" VALUES(1001,2,'{"format":1,"comments":{"answer:1017":1019,"status":1023},"labels_added":["problem:sealed"],"labels_placed":["problem:sealed"],"labels_removed":[],"labels_refused":[],"known":[],"wrong":[],"corrected_at":{},"disowned":false,"requested":[],"duplicate_of":0,"muted_by":null,"muted_at":0}',4);
INSERT INTO "threads" VALUES(1001,3,'{"format":1,"comments":{"status":1030},"labels_added":[],"labels_placed":[],"labels_removed":[],"labels_refused":[],"known":[],"wrong":[],"corrected_at":{},"disowned":false,"requested":[],"duplicate_of":0,"muted_by":null,"muted_at":0}',1);
CREATE TABLE workers (
	id TEXT NOT NULL, 
	alive_until DOUBLE NOT NULL, 
	PRIMARY KEY (id)
);
CREATE TABLE writes (
	installation BIGINT NOT NULL, 
	repo_id BIGINT NOT NULL, 
	at DOUBLE NOT NULL
);
CREATE INDEX jobs_by_state ON jobs (state, repo_id, arrival);
CREATE INDEX jobs_by_thread ON jobs (thread, state, arrival);
CREATE INDEX writes_by_installation ON writes (installation, at);
CREATE INDEX ix_decisions_at ON decisions (at);
CREATE INDEX ix_findings_at ON findings (at);
CREATE INDEX heads_by_commit ON heads (repo_id, sha);
CREATE INDEX history_changes ON history (repo, seq);
CREATE INDEX orders_by_person ON orders (repo_id, login, at);
DELETE FROM "sqlite_sequence";
INSERT INTO "sqlite_sequence" VALUES('history',3);
COMMIT;
