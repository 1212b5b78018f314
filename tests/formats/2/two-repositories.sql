BEGIN TRANSACTION;
CREATE TABLE alembic_version (
	version_num VARCHAR(32) NOT NULL, 
	CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num)
);
INSERT INTO "alembic_version" VALUES('0005');
CREATE TABLE application_versions (
    version_id TEXT NOT NULL PRIMARY KEY,
    version_name TEXT NOT NULL UNIQUE,
    version_timestamp INTEGER NOT NULL DEFAULT (strftime('%s','now') * 1000),
    created_at INTEGER NOT NULL DEFAULT (strftime('%s','now') * 1000)
, "application_name" TEXT DEFAULT NULL);
INSERT INTO "application_versions" VALUES('0b82bb0a-d688-4120-a39e-b4496dbc83a7','1',1798698682000,1798698682000,'triagebot');
CREATE TABLE bookmarks (
	name TEXT NOT NULL, 
	at DOUBLE NOT NULL, 
	PRIMARY KEY (name)
);
CREATE TABLE branch_runs (
	repo_id BIGINT NOT NULL, 
	series TEXT NOT NULL, 
	run_id BIGINT NOT NULL, 
	at FLOAT NOT NULL, 
	run TEXT NOT NULL, 
	PRIMARY KEY (repo_id, series, run_id)
);
CREATE TABLE ci_failures (
	repo_id BIGINT NOT NULL, 
	number INTEGER NOT NULL, 
	"key" TEXT NOT NULL, 
	sha TEXT NOT NULL, 
	series TEXT NOT NULL, 
	job TEXT NOT NULL, 
	ended TEXT NOT NULL, 
	subject TEXT NOT NULL, 
	family TEXT NOT NULL, 
	author TEXT NOT NULL, 
	problem TEXT NOT NULL, 
	error TEXT NOT NULL, 
	url TEXT NOT NULL, 
	run_id BIGINT NOT NULL, 
	attempt INTEGER NOT NULL, 
	seconds INTEGER NOT NULL, 
	at FLOAT NOT NULL, 
	passed BOOLEAN NOT NULL, 
	on_base BOOLEAN NOT NULL, 
	PRIMARY KEY (repo_id, number, "key")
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
INSERT INTO "corrections" VALUES(1004,1,'sealed','wrong','Knobs in Widgets','`make` gives:
```
knob.cpp:1:1: error: frobnicator table is sealed
```',1.79869868430918264387e+09);
CREATE TABLE dbos_migrations (version INTEGER NOT NULL PRIMARY KEY);
INSERT INTO "dbos_migrations" VALUES(142);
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
INSERT INTO "decisions" VALUES(1001,1,'2148ddfb-e840-4c34-a36f-8b6403a067b0',1.79869868333090233807e+09,'issues.opened','live','Knobs in vault','http://127.0.0.1:43083/acme/vault/issues/1','[]','[]','["No known problem is certain. A person has taken it up, so the bot asks for nothing."]',NULL);
INSERT INTO "decisions" VALUES(1001,1,'6316cdbe-9ffe-4c53-b874-2a19788e91ad',1.7986986834167544842e+09,'issue_comment.created','live','Knobs in vault','http://127.0.0.1:43083/acme/vault/issues/1','[]','[{"what": "react", "reason": "a command was seen", "outcome": "done", "refusal": ""}, {"what": "learn sealed", "reason": "taught by maintainer", "outcome": "done", "refusal": ""}, {"what": "look again", "reason": "to apply the new rule here", "outcome": "done", "refusal": ""}, {"what": "answer", "reason": "an answer to a command", "outcome": "done", "refusal": ""}]','["No known problem is certain. A person has taken it up, so the bot asks for nothing."]','Learnt `sealed`. It is live in this repository from the next event, and here it matches:

`knob.cpp:1:1: error: frobnicator table is sealed`

There was no back-test, as no earlier issue is stored. `triagebot import` loads them.

Undo with `/triage forget sealed`.

<!-- triagebot:answer:1008 -->');
INSERT INTO "decisions" VALUES(1001,1,'1001:1:learn:1008',1.79869868367165803907e+09,'follow_up','live','Knobs in vault','http://127.0.0.1:43083/acme/vault/issues/1','[{"id": "sealed", "basis": "signature", "public": true, "named": true}]','[{"what": "add label problem:sealed", "reason": "its signature matches", "outcome": "done", "refusal": ""}, {"what": "comment", "reason": "sealed: its signature matches", "outcome": "done", "refusal": ""}]','["sealed is public: its signature matches."]','**Known problem: sealed.**

`knob.cpp:1:1: error: frobnicator table is sealed`

Ask the vault team.

<!-- triagebot:status {"problems":["sealed"]} -->');
INSERT INTO "decisions" VALUES(1004,1,'5c819c38-f4f1-42d2-b027-b15696d8fc03',1.79869868388019061092e+09,'issues.opened','live','Knobs in Widgets','http://127.0.0.1:43083/Acme/Widgets/issues/1','[]','[]','["No known problem is certain. A person has taken it up, so the bot asks for nothing."]',NULL);
INSERT INTO "decisions" VALUES(1004,1,'b8e33ea9-402c-4773-9c98-55aaf61e0e90',1.79869868392340540889e+09,'issue_comment.created','live','Knobs in Widgets','http://127.0.0.1:43083/Acme/Widgets/issues/1','[]','[{"what": "react", "reason": "a command was seen", "outcome": "done", "refusal": ""}, {"what": "learn sealed", "reason": "taught by maintainer", "outcome": "done", "refusal": ""}, {"what": "look again", "reason": "to apply the new rule here", "outcome": "done", "refusal": ""}, {"what": "answer", "reason": "an answer to a command", "outcome": "done", "refusal": ""}]','["No known problem is certain. A person has taken it up, so the bot asks for nothing."]','Learnt `sealed`. It is live in this repository from the next event, and here it matches:

`knob.cpp:1:1: error: frobnicator table is sealed`

Back-test: it matches 1 of 1 earlier issues: #90. Nothing is posted on them now.

Undo with `/triage forget sealed`.

<!-- triagebot:answer:1016 -->');
INSERT INTO "decisions" VALUES(1004,1,'1004:1:learn:1016',1798698684.15049,'follow_up','live','Knobs in Widgets','http://127.0.0.1:43083/Acme/Widgets/issues/1','[{"id": "sealed", "basis": "signature", "public": true, "named": true}]','[{"what": "add label problem:sealed", "reason": "its signature matches", "outcome": "done", "refusal": ""}, {"what": "comment", "reason": "sealed: its signature matches", "outcome": "done", "refusal": ""}]','["sealed is public: its signature matches."]','**Known problem: sealed.**

`knob.cpp:1:1: error: frobnicator table is sealed`

Unseal it.

<!-- triagebot:status {"problems":["sealed"]} -->');
INSERT INTO "decisions" VALUES(1004,1,'4b322006-9615-41eb-a3a6-43db42125830',1.79869868430667304991e+09,'issue_comment.created','live','Knobs in Widgets','http://127.0.0.1:43083/Acme/Widgets/issues/1','[{"id": "sealed", "basis": "signature", "public": false, "named": false}]','[{"what": "comment", "reason": "the thread changed", "outcome": "done", "refusal": ""}, {"what": "react", "reason": "a command was seen", "outcome": "done", "refusal": ""}, {"what": "note sealed as wrong", "reason": "a maintainer says that it is wrong", "outcome": "done", "refusal": ""}, {"what": "remove label problem:sealed", "reason": "it no longer applies", "outcome": "done", "refusal": ""}]','["sealed is not public: a maintainer marked it wrong.", "A maintainer marked the diagnosis wrong, so it is withdrawn."]','A maintainer marked my diagnosis as wrong, so I have withdrawn it.

<!-- triagebot:status {"wrong":["sealed"]} -->');
CREATE TABLE diagnoses (
	repo_id BIGINT NOT NULL, 
	number INTEGER NOT NULL, 
	problem TEXT NOT NULL, 
	basis TEXT NOT NULL, 
	at FLOAT NOT NULL, 
	PRIMARY KEY (repo_id, number, problem)
);
INSERT INTO "diagnoses" VALUES(1001,1,'sealed','signature',1.79869868369041967389e+09);
INSERT INTO "diagnoses" VALUES(1004,1,'sealed','signature',1.79869868416746878621e+09);
CREATE TABLE "durable_object_state" (
    "application_name" TEXT NOT NULL,
    "object_name" TEXT NOT NULL,
    "object_id" TEXT NOT NULL,
    "key" TEXT NOT NULL,
    "value" TEXT NOT NULL,
    "serialization" TEXT,
    "updated_at" INTEGER NOT NULL DEFAULT (strftime('%s','now') * 1000),
    PRIMARY KEY ("application_name", "object_name", "object_id", "key")
);
CREATE TABLE "external_objects" (
    "object_key" TEXT NOT NULL,
    "store_id" TEXT NOT NULL,
    "workflow_uuid" TEXT NOT NULL,
    "created_at" INTEGER NOT NULL,
    PRIMARY KEY ("store_id", "object_key")
);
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
CREATE TABLE fixes (
	repo_id BIGINT NOT NULL, 
	problem TEXT NOT NULL, 
	product TEXT NOT NULL, 
	version TEXT NOT NULL, 
	at TEXT NOT NULL, 
	PRIMARY KEY (repo_id, problem)
);
CREATE TABLE heads (
	repo_id BIGINT NOT NULL, 
	number INTEGER NOT NULL, 
	sha TEXT NOT NULL, 
	at TEXT NOT NULL, 
	pushed BOOLEAN NOT NULL, 
	PRIMARY KEY (repo_id, number, sha, at, pushed)
);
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
INSERT INTO "history" VALUES(1,'acme/widgets',90,'Imported','`make` gives:
```
knob.cpp:1:1: error: frobnicator table is sealed
```','','{"format": 1, "terms": "MeQMABBXGBcAE97uLgATAVFLABNnp04AKLbhTwATAMBfABBSdWUAE595ZwAT", "error": "d04d5380dbd23e7b"}','knob.cpp:1:1: error: frobnicator table is sealed','d04d5380dbd23e7b',1);
INSERT INTO "history" VALUES(2,'acme/later',90,'Imported','`make` gives:
```
knob.cpp:1:1: error: frobnicator table is sealed
```','','{"format": 1, "terms": "MeQMABBXGBcAE97uLgATAVFLABNnp04AKLbhTwATAMBfABBSdWUAE595ZwAT", "error": "d04d5380dbd23e7b"}','knob.cpp:1:1: error: frobnicator table is sealed','d04d5380dbd23e7b',0);
INSERT INTO "history" VALUES(4,'acme/vault',1,'Knobs in vault','`make` gives:
```
knob.cpp:1:1: error: frobnicator table is sealed
```','','{"format": 1, "terms": "MeQMABBXGBcAE97uLgATAVFLABO24U8AEwDAXwAQUnVlABOfeWcAOySYfwAo", "error": "d04d5380dbd23e7b"}','knob.cpp:1:1: error: frobnicator table is sealed','d04d5380dbd23e7b',1);
INSERT INTO "history" VALUES(7,'acme/widgets',1,'Knobs in Widgets','`make` gives:
```
knob.cpp:1:1: error: frobnicator table is sealed
```','','{"format": 1, "terms": "MeQMABBXGBcAE97uLgATj/xCACgBUUsAE7bhTwATAMBfABBSdWUAE595ZwA7", "error": "d04d5380dbd23e7b"}','knob.cpp:1:1: error: frobnicator table is sealed','d04d5380dbd23e7b',0);
CREATE TABLE issues (
	repo_id BIGINT NOT NULL, 
	number INTEGER NOT NULL, 
	title TEXT NOT NULL, 
	url TEXT NOT NULL, 
	author TEXT NOT NULL, 
	by_maintainer BOOLEAN NOT NULL, 
	opened_at FLOAT NOT NULL, 
	is_open BOOLEAN NOT NULL, 
	muted BOOLEAN NOT NULL, 
	answered BOOLEAN NOT NULL, 
	bot_replied BOOLEAN NOT NULL, 
	problems JSON NOT NULL, 
	versions JSON NOT NULL, 
	asked JSON NOT NULL, 
	asked_at FLOAT, 
	overdue_at FLOAT, 
	reporter_answered_at FLOAT, 
	similar_to INTEGER NOT NULL, 
	similarity FLOAT NOT NULL, 
	guess TEXT NOT NULL, 
	guess_evidence TEXT NOT NULL, 
	disputed JSON NOT NULL, 
	PRIMARY KEY (repo_id, number)
);
INSERT INTO "issues" VALUES(1001,1,'Knobs in vault','http://127.0.0.1:43083/acme/vault/issues/1','reporter',0,1798698686.0,1,0,1,1,'["sealed"]','{}','[]',NULL,NULL,NULL,0,0.0,'','','[]');
INSERT INTO "issues" VALUES(1004,1,'Knobs in Widgets','http://127.0.0.1:43083/Acme/Widgets/issues/1','reporter',0,1798698688.0,1,0,1,1,'[]','{}','[]',NULL,NULL,NULL,0,0.0,'','','[]');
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
INSERT INTO "jobs" VALUES(1,'2148ddfb-e840-4c34-a36f-8b6403a067b0','','issues.opened','','1001:1','done','',1001,1,1,0,1.7986986832273945808e+09,1.79869868334511375431e+09);
INSERT INTO "jobs" VALUES(2,'6316cdbe-9ffe-4c53-b874-2a19788e91ad','','issue_comment.created','','1001:1','done','',1001,1,1,0,1.79869868323604464527e+09,1.79869868344643139834e+09);
INSERT INTO "jobs" VALUES(3,'cf069585-cd62-4ba3-8e01-2c2fa368b009','','issue_comment.created','','1001:1','done','',1001,1,1,0,1.79869868343622112266e+09,1.79869868363835501675e+09);
INSERT INTO "jobs" VALUES(4,'1001:1:learn:1008','','follow_up','','1001:1','done','',1001,1,1,0,1.79869868344598340991e+09,1.79869868369950795176e+09);
INSERT INTO "jobs" VALUES(5,'65c2573b-5062-4a51-9fc0-a7747f7ff825','','issue_comment.created','','1001:1','done','',1001,1,1,0,1.79869868369558024408e+09,1.79869868377573657036e+09);
INSERT INTO "jobs" VALUES(6,'1001:1:thumbs:1014:172800','{"id":"1001:1:thumbs:1014:172800","kind":"thread","event":"follow_up","repo_id":1001,"repo":"acme/vault","installation":1002,"number":1,"look":"thumbs:1014:172800","delay":172800.0}','follow_up','acme/vault','1001:1','deferred','',1001,1,0,0,1.79887148369819474223e+09,1.79887148369819474223e+09);
INSERT INTO "jobs" VALUES(7,'1001:1:thumbs:1014:1209600','{"id":"1001:1:thumbs:1014:1209600","kind":"thread","event":"follow_up","repo_id":1001,"repo":"acme/vault","installation":1002,"number":1,"look":"thumbs:1014:1209600","delay":1209600.0}','follow_up','acme/vault','1001:1','deferred','',1001,1,0,0,1.79990828369824862483e+09,1.79990828369824862483e+09);
INSERT INTO "jobs" VALUES(8,'5c819c38-f4f1-42d2-b027-b15696d8fc03','','issues.opened','','1004:1','done','',1004,1,1,0,1.79869868383074784281e+09,1.79869868388380575174e+09);
INSERT INTO "jobs" VALUES(9,'b8e33ea9-402c-4773-9c98-55aaf61e0e90','','issue_comment.created','','1004:1','done','',1004,1,1,0,1.79869868383843016621e+09,1.7986986839398171902e+09);
INSERT INTO "jobs" VALUES(10,'4fe99b1d-ba1c-45a8-a776-95dfc416729c','','issue_comment.created','','1004:1','done','',1004,1,1,0,1.79869868393331122395e+09,1.79869868412009906773e+09);
INSERT INTO "jobs" VALUES(11,'1004:1:learn:1016','','follow_up','','1004:1','done','',1004,1,1,0,1.79869868393940830235e+09,1.79869868417694854737e+09);
INSERT INTO "jobs" VALUES(12,'1af92062-6bab-4b1e-a722-ef11c07fc431','','issue_comment.created','','1004:1','done','',1004,1,1,0,1.79869868416450452803e+09,1.79869868422899651522e+09);
INSERT INTO "jobs" VALUES(13,'1004:1:thumbs:1022:172800','{"id":"1004:1:thumbs:1022:172800","kind":"thread","event":"follow_up","repo_id":1004,"repo":"Acme/Widgets","installation":1005,"number":1,"look":"thumbs:1022:172800","delay":172800.0}','follow_up','Acme/Widgets','1004:1','deferred','',1004,1,0,0,1.79887148417620873451e+09,1.79887148417620873451e+09);
INSERT INTO "jobs" VALUES(14,'1004:1:thumbs:1022:1209600','{"id":"1004:1:thumbs:1022:1209600","kind":"thread","event":"follow_up","repo_id":1004,"repo":"Acme/Widgets","installation":1005,"number":1,"look":"thumbs:1022:1209600","delay":1209600.0}','follow_up','Acme/Widgets','1004:1','deferred','',1004,1,0,0,1.79990828417627096169e+09,1.79990828417627096169e+09);
INSERT INTO "jobs" VALUES(15,'4b322006-9615-41eb-a3a6-43db42125830','','issue_comment.created','','1004:1','done','',1004,1,1,0,1.79869868427043485634e+09,1.79869868433104395863e+09);
INSERT INTO "jobs" VALUES(16,'50197b05-257b-4d35-9253-5bc3f6e4700b','','issue_comment.edited','','1004:1','done','',1004,1,1,0,1.79869868432492113112e+09,1.79869868438566660878e+09);
INSERT INTO "jobs" VALUES(17,'6db00c6c-0002-46d5-a87c-4e75a8940b11','{"id":"6db00c6c-0002-46d5-a87c-4e75a8940b11","kind":"thread","event":"issues.opened","repo_id":1001,"repo":"acme/vault","installation":1002,"number":2,"branch":"main"}','issues.opened','acme/vault','1001:2','waiting','GitHub answered 502 to GET /api/v3/repos/acme/vault/issues/2: Server Error',1001,2,2,2,1.79869868444092464443e+09,1.79869868761124396326e+09);
INSERT INTO "jobs" VALUES(18,'1cce2763-1a02-4159-9598-67a452cf4ffe','{"id":"1cce2763-1a02-4159-9598-67a452cf4ffe","kind":"thread","event":"issue_comment.created","repo_id":1001,"repo":"acme/vault","installation":1002,"number":2,"comment_id":1027,"digests":["19650f8850113212d6bd6c50ac889829","19650f8850113212d6bd6c50ac889829"]}','issue_comment.created','acme/vault','1001:2','waiting','',1001,2,0,0,1.79869868444763851165e+09,1.79869868444763851165e+09);
INSERT INTO "jobs" VALUES(19,'0408b16f-7eb5-4bfd-8311-83c2d7738e84','{"id":"0408b16f-7eb5-4bfd-8311-83c2d7738e84","kind":"thread","event":"issues.opened","repo_id":1004,"repo":"Acme/Widgets","installation":1005,"number":2,"branch":"main"}','issues.opened','Acme/Widgets','1004:2','waiting','GitHub answered 502 to GET /api/v3/repos/Acme/Widgets/issues/2: Server Error',1004,2,2,2,1.79869868445379304882e+09,1.79869868761284637448e+09);
INSERT INTO "jobs" VALUES(20,'5aa2e126-aec3-4c35-b5b0-0aa624742ce0','{"id":"5aa2e126-aec3-4c35-b5b0-0aa624742ce0","kind":"thread","event":"issue_comment.created","repo_id":1004,"repo":"Acme/Widgets","installation":1005,"number":2,"comment_id":1029,"digests":["19650f8850113212d6bd6c50ac889829","19650f8850113212d6bd6c50ac889829"]}','issue_comment.created','Acme/Widgets','1004:2','waiting','',1004,2,0,0,1.79869868446252012257e+09,1.79869868446252012257e+09);
CREATE TABLE lessons (
	repo_id BIGINT NOT NULL, 
	id TEXT NOT NULL, 
	problem TEXT, 
	active BOOLEAN NOT NULL, 
	PRIMARY KEY (repo_id, id)
);
INSERT INTO "lessons" VALUES(1001,'sealed','{"when":{},"also":[],"pack":null,"mentions":[],"absent":[],"evidence":[],"regression":null,"posts":[],"symptoms":[],"format":1,"id":"sealed","title":"sealed","area":"build","finding":null,"uncertain":false,"in_title":[],"signatures":[{"match":"table\\s+is\\s+sealed","unless":null,"needs":[],"absent":[],"when":{},"pack":null,"amd":false,"warning":false,"hedged":false}],"outranks":[],"steps":[],"advice":[{"text":"Ask the vault team.","when":{},"mentions":[],"finding":null}],"notes":[],"fixed_in":{},"labels":[],"retry":false,"retry_after":0,"ask":[],"sources":["http://127.0.0.1:43083/acme/vault/issues/1"],"examples":{"match":["knob.cpp:1:1: error: frobnicator table is sealed"],"no_match":[]}}',1);
INSERT INTO "lessons" VALUES(1004,'sealed','{"when":{},"also":[],"pack":null,"mentions":[],"absent":[],"evidence":[],"regression":null,"posts":[],"symptoms":[],"format":1,"id":"sealed","title":"sealed","area":"build","finding":null,"uncertain":false,"in_title":[],"signatures":[{"match":"table\\s+is\\s+sealed","unless":null,"needs":[],"absent":[],"when":{},"pack":null,"amd":false,"warning":false,"hedged":false}],"outranks":[],"steps":[],"advice":[{"text":"Unseal it.","when":{},"mentions":[],"finding":null}],"notes":[],"fixed_in":{},"labels":[],"retry":false,"retry_after":0,"ask":[],"sources":["http://127.0.0.1:43083/Acme/Widgets/issues/1"],"examples":{"match":["knob.cpp:1:1: error: frobnicator table is sealed"],"no_match":[]}}',1);
CREATE TABLE notifications (
    message_uuid TEXT NOT NULL DEFAULT (hex(randomblob(16))) PRIMARY KEY,
    destination_uuid TEXT NOT NULL,
    topic TEXT,
    message TEXT NOT NULL,
    created_at_epoch_ms INTEGER NOT NULL DEFAULT (strftime('%s','now') * 1000), "serialization" TEXT DEFAULT NULL, "consumed" BOOLEAN NOT NULL DEFAULT FALSE, consumed_by_function_id INTEGER,
    FOREIGN KEY (destination_uuid) REFERENCES workflow_status(workflow_uuid) 
        ON UPDATE CASCADE ON DELETE CASCADE
);
CREATE TABLE "operation_outputs" (
    workflow_uuid TEXT NOT NULL,
    function_id INTEGER NOT NULL,
    function_name TEXT NOT NULL DEFAULT '',
    output TEXT,
    error TEXT,
    child_workflow_id TEXT,
    started_at_epoch_ms INTEGER,
    completed_at_epoch_ms INTEGER,
    serialization TEXT,
    application_name TEXT DEFAULT NULL,
    retention_timestamp INTEGER NOT NULL DEFAULT (strftime('%s','now') * 1000),
    PRIMARY KEY (workflow_uuid, function_id)
);
CREATE TABLE orders (
	repo_id BIGINT NOT NULL, 
	number INTEGER NOT NULL, 
	comment_id BIGINT NOT NULL, 
	login TEXT NOT NULL, 
	at FLOAT NOT NULL, 
	PRIMARY KEY (repo_id, number, comment_id)
);
INSERT INTO "orders" VALUES(1001,1,1008,'maintainer',1.79869868343742632865e+09);
INSERT INTO "orders" VALUES(1004,1,1016,'maintainer',1.79869868393485307688e+09);
INSERT INTO "orders" VALUES(1004,1,1023,'maintainer',1.79869868432388591763e+09);
CREATE TABLE pipelines (
	repo_id BIGINT NOT NULL, 
	name TEXT NOT NULL, 
	at FLOAT NOT NULL, 
	PRIMARY KEY (repo_id, name)
);
CREATE TABLE queues (
    queue_id TEXT PRIMARY KEY DEFAULT (hex(randomblob(16))),
    name TEXT NOT NULL UNIQUE,
    concurrency INTEGER,
    worker_concurrency INTEGER,
    rate_limit_max INTEGER,
    rate_limit_period_sec REAL,
    priority_enabled BOOLEAN NOT NULL DEFAULT FALSE,
    partition_queue BOOLEAN NOT NULL DEFAULT FALSE,
    polling_interval_sec REAL NOT NULL DEFAULT 1.0,
    created_at INTEGER NOT NULL DEFAULT (strftime('%s','now') * 1000),
    updated_at INTEGER NOT NULL DEFAULT (strftime('%s','now') * 1000)
, "application_name" TEXT DEFAULT NULL, "partition_concurrency" INTEGER DEFAULT NULL, "partition_worker_concurrency" INTEGER DEFAULT NULL, "partition_rate_limit_max" INTEGER DEFAULT NULL, "partition_rate_limit_period_sec" REAL DEFAULT NULL);
INSERT INTO "queues" VALUES('C06DB5CA6BBA74A3BB8DD3CFD2134DC9','jobs',NULL,16,NULL,NULL,1,1,0.1,1798698682000,1798698683162,'triagebot',1,NULL,NULL,NULL);
CREATE TABLE replies (
	repo_id BIGINT NOT NULL, 
	number INTEGER NOT NULL, 
	problem TEXT NOT NULL, 
	comment_id BIGINT NOT NULL, 
	at FLOAT NOT NULL, 
	thumbs_up INTEGER NOT NULL, 
	thumbs_down INTEGER NOT NULL, 
	closed_by_reporter BOOLEAN NOT NULL, 
	corrected BOOLEAN NOT NULL, 
	PRIMARY KEY (repo_id, number, problem)
);
INSERT INTO "replies" VALUES(1001,1,'sealed',1014,1798698687.0,0,0,0,0);
INSERT INTO "replies" VALUES(1004,1,'sealed',1022,1798698690.0,0,0,0,1);
CREATE TABLE repositories (
	id BIGINT NOT NULL, 
	name TEXT NOT NULL, 
	installation BIGINT, 
	mode TEXT NOT NULL, 
	faults JSON NOT NULL, saved_replies JSON, label_only JSON, 
	PRIMARY KEY (id)
);
INSERT INTO "repositories" VALUES(1001,'acme/vault',1002,'live','[]','[]','[]');
INSERT INTO "repositories" VALUES(1004,'Acme/Widgets',1005,'live','[]','[]','[]');
CREATE TABLE sessions (
	digest TEXT NOT NULL, 
	ends_at DOUBLE NOT NULL, 
	PRIMARY KEY (digest)
);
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
CREATE TABLE streams (
    workflow_uuid TEXT NOT NULL,
    key TEXT NOT NULL,
    value TEXT NOT NULL,
    "offset" INTEGER NOT NULL, function_id INTEGER NOT NULL DEFAULT 0, "serialization" TEXT DEFAULT NULL,
    PRIMARY KEY (workflow_uuid, key, "offset"),
    FOREIGN KEY (workflow_uuid) REFERENCES workflow_status(workflow_uuid) 
        ON UPDATE CASCADE ON DELETE CASCADE
);
CREATE TABLE threads (
	repo_id BIGINT NOT NULL, 
	number INTEGER NOT NULL, 
	memory TEXT NOT NULL, 
	revision INTEGER NOT NULL, 
	PRIMARY KEY (repo_id, number)
);
INSERT INTO "threads" VALUES(1001,1,'{"format":1,"comments":{"answer:1008":1010,"status":1014},"labels_added":["problem:sealed"],"labels_placed":["problem:sealed"],"labels_removed":[],"labels_refused":[],"known":[],"wrong":[],"corrected_at":{},"disowned":false,"requested":[],"duplicate_of":0,"muted_by":null,"muted_at":0,"flagged":[],"routed":false,"assigned":[],"notified":[],"confirmed":{},"taught_at":1008}',5);
INSERT INTO "threads" VALUES(1004,1,'{"format":1,"comments":{"answer:1016":1018,"status":1022},"labels_added":[],"labels_placed":[],"labels_removed":["problem:sealed"],"labels_refused":[],"known":[],"wrong":["sealed"],"corrected_at":{"sealed":1023},"disowned":true,"requested":[],"duplicate_of":0,"muted_by":null,"muted_at":0,"flagged":[],"routed":false,"assigned":[],"notified":[],"confirmed":{},"taught_at":1016}',8);
CREATE TABLE watched_failures (
	repo_id BIGINT NOT NULL, 
	"key" TEXT NOT NULL, 
	since FLOAT NOT NULL, 
	opened_at FLOAT NOT NULL, 
	at FLOAT NOT NULL, 
	over BOOLEAN NOT NULL, 
	failure TEXT NOT NULL, 
	PRIMARY KEY (repo_id, "key")
);
CREATE TABLE workers (
	id TEXT NOT NULL, 
	alive_until DOUBLE NOT NULL, 
	PRIMARY KEY (id)
);
INSERT INTO "workers" VALUES('1631fa3d0f3d405c9ff3604b87cd21be',1.7986987056128528118e+09);
CREATE TABLE workflow_events (
    workflow_uuid TEXT NOT NULL,
    key TEXT NOT NULL,
    value TEXT NOT NULL, "serialization" TEXT DEFAULT NULL,
    PRIMARY KEY (workflow_uuid, key),
    FOREIGN KEY (workflow_uuid) REFERENCES workflow_status(workflow_uuid) 
        ON UPDATE CASCADE ON DELETE CASCADE
);
CREATE TABLE workflow_events_history (
    workflow_uuid TEXT NOT NULL,
    function_id INTEGER NOT NULL,
    key TEXT NOT NULL,
    value TEXT NOT NULL, "serialization" TEXT DEFAULT NULL,
    PRIMARY KEY (workflow_uuid, function_id, key),
    FOREIGN KEY (workflow_uuid) REFERENCES workflow_status(workflow_uuid)
        ON UPDATE CASCADE ON DELETE CASCADE
);
CREATE TABLE workflow_input (
    workflow_uuid TEXT NOT NULL PRIMARY KEY,
    inputs TEXT,
    retention_timestamp INTEGER NOT NULL DEFAULT (strftime('%s','now') * 1000)
);
INSERT INTO "workflow_input" VALUES('2148ddfb-e840-4c34-a36f-8b6403a067b0#0','{"namedArgs":{},"positionalArgs":["2148ddfb-e840-4c34-a36f-8b6403a067b0",0]}',1798698683000);
INSERT INTO "workflow_input" VALUES('6316cdbe-9ffe-4c53-b874-2a19788e91ad#0','{"namedArgs":{},"positionalArgs":["6316cdbe-9ffe-4c53-b874-2a19788e91ad",0]}',1798698683000);
INSERT INTO "workflow_input" VALUES('cf069585-cd62-4ba3-8e01-2c2fa368b009#0','{"namedArgs":{},"positionalArgs":["cf069585-cd62-4ba3-8e01-2c2fa368b009",0]}',1798698683000);
INSERT INTO "workflow_input" VALUES('1001:1:learn:1008#0','{"namedArgs":{},"positionalArgs":["1001:1:learn:1008",0]}',1798698683000);
INSERT INTO "workflow_input" VALUES('65c2573b-5062-4a51-9fc0-a7747f7ff825#0','{"namedArgs":{},"positionalArgs":["65c2573b-5062-4a51-9fc0-a7747f7ff825",0]}',1798698683000);
INSERT INTO "workflow_input" VALUES('5c819c38-f4f1-42d2-b027-b15696d8fc03#0','{"namedArgs":{},"positionalArgs":["5c819c38-f4f1-42d2-b027-b15696d8fc03",0]}',1798698683000);
INSERT INTO "workflow_input" VALUES('b8e33ea9-402c-4773-9c98-55aaf61e0e90#0','{"namedArgs":{},"positionalArgs":["b8e33ea9-402c-4773-9c98-55aaf61e0e90",0]}',1798698683000);
INSERT INTO "workflow_input" VALUES('4fe99b1d-ba1c-45a8-a776-95dfc416729c#0','{"namedArgs":{},"positionalArgs":["4fe99b1d-ba1c-45a8-a776-95dfc416729c",0]}',1798698683000);
INSERT INTO "workflow_input" VALUES('1004:1:learn:1016#0','{"namedArgs":{},"positionalArgs":["1004:1:learn:1016",0]}',1798698684000);
INSERT INTO "workflow_input" VALUES('1af92062-6bab-4b1e-a722-ef11c07fc431#0','{"namedArgs":{},"positionalArgs":["1af92062-6bab-4b1e-a722-ef11c07fc431",0]}',1798698684000);
INSERT INTO "workflow_input" VALUES('4b322006-9615-41eb-a3a6-43db42125830#0','{"namedArgs":{},"positionalArgs":["4b322006-9615-41eb-a3a6-43db42125830",0]}',1798698684000);
INSERT INTO "workflow_input" VALUES('50197b05-257b-4d35-9253-5bc3f6e4700b#0','{"namedArgs":{},"positionalArgs":["50197b05-257b-4d35-9253-5bc3f6e4700b",0]}',1798698684000);
INSERT INTO "workflow_input" VALUES('6db00c6c-0002-46d5-a87c-4e75a8940b11#0','{"namedArgs":{},"positionalArgs":["6db00c6c-0002-46d5-a87c-4e75a8940b11",0]}',1798698684000);
INSERT INTO "workflow_input" VALUES('0408b16f-7eb5-4bfd-8311-83c2d7738e84#0','{"namedArgs":{},"positionalArgs":["0408b16f-7eb5-4bfd-8311-83c2d7738e84",0]}',1798698684000);
INSERT INTO "workflow_input" VALUES('6db00c6c-0002-46d5-a87c-4e75a8940b11#1','{"namedArgs":{},"positionalArgs":["6db00c6c-0002-46d5-a87c-4e75a8940b11",1]}',1798698685000);
INSERT INTO "workflow_input" VALUES('0408b16f-7eb5-4bfd-8311-83c2d7738e84#1','{"namedArgs":{},"positionalArgs":["0408b16f-7eb5-4bfd-8311-83c2d7738e84",1]}',1798698685000);
CREATE TABLE workflow_output (
    workflow_uuid TEXT NOT NULL PRIMARY KEY,
    output TEXT,
    error TEXT,
    retention_timestamp INTEGER NOT NULL DEFAULT (strftime('%s','now') * 1000)
);
INSERT INTO "workflow_output" VALUES('2148ddfb-e840-4c34-a36f-8b6403a067b0#0','null',NULL,1798698683000);
INSERT INTO "workflow_output" VALUES('6316cdbe-9ffe-4c53-b874-2a19788e91ad#0','null',NULL,1798698683000);
INSERT INTO "workflow_output" VALUES('cf069585-cd62-4ba3-8e01-2c2fa368b009#0','null',NULL,1798698683000);
INSERT INTO "workflow_output" VALUES('1001:1:learn:1008#0','null',NULL,1798698683000);
INSERT INTO "workflow_output" VALUES('65c2573b-5062-4a51-9fc0-a7747f7ff825#0','null',NULL,1798698683000);
INSERT INTO "workflow_output" VALUES('5c819c38-f4f1-42d2-b027-b15696d8fc03#0','null',NULL,1798698683000);
INSERT INTO "workflow_output" VALUES('b8e33ea9-402c-4773-9c98-55aaf61e0e90#0','null',NULL,1798698683000);
INSERT INTO "workflow_output" VALUES('4fe99b1d-ba1c-45a8-a776-95dfc416729c#0','null',NULL,1798698684000);
INSERT INTO "workflow_output" VALUES('1004:1:learn:1016#0','null',NULL,1798698684000);
INSERT INTO "workflow_output" VALUES('1af92062-6bab-4b1e-a722-ef11c07fc431#0','null',NULL,1798698684000);
INSERT INTO "workflow_output" VALUES('4b322006-9615-41eb-a3a6-43db42125830#0','null',NULL,1798698684000);
INSERT INTO "workflow_output" VALUES('50197b05-257b-4d35-9253-5bc3f6e4700b#0','null',NULL,1798698684000);
INSERT INTO "workflow_output" VALUES('6db00c6c-0002-46d5-a87c-4e75a8940b11#0','null',NULL,1798698684000);
INSERT INTO "workflow_output" VALUES('0408b16f-7eb5-4bfd-8311-83c2d7738e84#0','null',NULL,1798698684000);
INSERT INTO "workflow_output" VALUES('6db00c6c-0002-46d5-a87c-4e75a8940b11#1','null',NULL,1798698685000);
INSERT INTO "workflow_output" VALUES('0408b16f-7eb5-4bfd-8311-83c2d7738e84#1','null',NULL,1798698685000);
CREATE TABLE workflow_schedules (
    schedule_id TEXT PRIMARY KEY,
    schedule_name TEXT NOT NULL UNIQUE,
    workflow_name TEXT NOT NULL,
    workflow_class_name TEXT,
    schedule TEXT NOT NULL,
    status TEXT NOT NULL DEFAULT 'ACTIVE',
    context TEXT NOT NULL
, "last_fired_at" TEXT DEFAULT NULL, "automatic_backfill" BOOLEAN NOT NULL DEFAULT FALSE, "cron_timezone" TEXT DEFAULT NULL, "queue_name" TEXT DEFAULT NULL, "application_name" TEXT DEFAULT NULL, "object_name" TEXT DEFAULT NULL, "object_id" TEXT DEFAULT NULL, "queue_partition_key" TEXT DEFAULT NULL);
CREATE TABLE workflow_status (
    workflow_uuid TEXT PRIMARY KEY,
    status TEXT,
    name TEXT,
    authenticated_user TEXT,
    assumed_role TEXT,
    authenticated_roles TEXT,
    request TEXT,
    output TEXT,
    error TEXT,
    executor_id TEXT,
    created_at INTEGER NOT NULL DEFAULT (strftime('%s','now') * 1000),
    updated_at INTEGER NOT NULL DEFAULT (strftime('%s','now') * 1000),
    application_version TEXT,
    application_id TEXT,
    class_name TEXT DEFAULT NULL,
    config_name TEXT DEFAULT NULL,
    recovery_attempts INTEGER DEFAULT 0,
    queue_name TEXT,
    workflow_timeout_ms INTEGER,
    workflow_deadline_epoch_ms INTEGER,
    inputs TEXT,
    started_at_epoch_ms INTEGER,
    deduplication_id TEXT,
    priority INTEGER NOT NULL DEFAULT 0
, queue_partition_key TEXT, forked_from TEXT, "owner_xid" TEXT DEFAULT NULL, "parent_workflow_id" TEXT DEFAULT NULL, "serialization" TEXT DEFAULT NULL, "delay_until_epoch_ms" BIGINT DEFAULT NULL, "was_forked_from" BOOLEAN NOT NULL DEFAULT FALSE, "rate_limited" BOOLEAN NOT NULL DEFAULT FALSE, "completed_at" BIGINT, "attributes" TEXT, "schedule_name" TEXT, "debounce_deadline_epoch_ms" BIGINT DEFAULT NULL, "is_debounced" BOOLEAN NOT NULL DEFAULT FALSE, "application_name" TEXT DEFAULT NULL, "creator_xid" TEXT DEFAULT NULL, "suspend_key" TEXT DEFAULT NULL, "archive_pending" BOOLEAN DEFAULT NULL, "result_waiter_ids" TEXT DEFAULT NULL, "object_name" TEXT DEFAULT NULL, "object_id" TEXT DEFAULT NULL);
INSERT INTO "workflow_status" VALUES('2148ddfb-e840-4c34-a36f-8b6403a067b0#0','SUCCESS','job',NULL,NULL,NULL,NULL,NULL,NULL,'1631fa3d0f3d405c9ff3604b87cd21be',1798698683000,1798698683000,'1',NULL,NULL,NULL,1,'jobs',NULL,NULL,NULL,1798698683000,NULL,0,'1001:1',NULL,NULL,NULL,'portable_json',NULL,0,0,1798698683000,'null',NULL,NULL,0,'triagebot','c5b186ae-77c1-4127-9049-8abd1462b1e1',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "workflow_status" VALUES('6316cdbe-9ffe-4c53-b874-2a19788e91ad#0','SUCCESS','job',NULL,NULL,NULL,NULL,NULL,NULL,'1631fa3d0f3d405c9ff3604b87cd21be',1798698683000,1798698683000,'1',NULL,NULL,NULL,1,'jobs',NULL,NULL,NULL,1798698683000,NULL,0,'1001:1',NULL,NULL,NULL,'portable_json',NULL,0,0,1798698683000,'null',NULL,NULL,0,'triagebot','292a0b2b-4fc9-4345-a0f8-3027f9ad1712',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "workflow_status" VALUES('cf069585-cd62-4ba3-8e01-2c2fa368b009#0','SUCCESS','job',NULL,NULL,NULL,NULL,NULL,NULL,'1631fa3d0f3d405c9ff3604b87cd21be',1798698683000,1798698683000,'1',NULL,NULL,NULL,1,'jobs',NULL,NULL,NULL,1798698683000,NULL,0,'1001:1',NULL,NULL,NULL,'portable_json',NULL,0,0,1798698683000,'null',NULL,NULL,0,'triagebot','30cd51a9-5f80-43b7-b52c-53867fc3c8bc',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "workflow_status" VALUES('1001:1:learn:1008#0','SUCCESS','job',NULL,NULL,NULL,NULL,NULL,NULL,'1631fa3d0f3d405c9ff3604b87cd21be',1798698683000,1798698683000,'1',NULL,NULL,NULL,1,'jobs',NULL,NULL,NULL,1798698683000,NULL,0,'1001:1',NULL,NULL,NULL,'portable_json',NULL,0,0,1798698683000,'null',NULL,NULL,0,'triagebot','ed178b42-44f7-4f9c-ad33-083d8d330e60',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "workflow_status" VALUES('65c2573b-5062-4a51-9fc0-a7747f7ff825#0','SUCCESS','job',NULL,NULL,NULL,NULL,NULL,NULL,'1631fa3d0f3d405c9ff3604b87cd21be',1798698683000,1798698683000,'1',NULL,NULL,NULL,1,'jobs',NULL,NULL,NULL,1798698683000,NULL,0,'1001:1',NULL,NULL,NULL,'portable_json',NULL,0,0,1798698683000,'null',NULL,NULL,0,'triagebot','3fade574-72a8-4a90-b194-13e0e0a5365a',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "workflow_status" VALUES('5c819c38-f4f1-42d2-b027-b15696d8fc03#0','SUCCESS','job',NULL,NULL,NULL,NULL,NULL,NULL,'1631fa3d0f3d405c9ff3604b87cd21be',1798698683000,1798698683000,'1',NULL,NULL,NULL,1,'jobs',NULL,NULL,NULL,1798698683000,NULL,0,'1004:1',NULL,NULL,NULL,'portable_json',NULL,0,0,1798698683000,'null',NULL,NULL,0,'triagebot','0a5e3c2b-bc28-4348-bc7b-7a80477c3a50',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "workflow_status" VALUES('b8e33ea9-402c-4773-9c98-55aaf61e0e90#0','SUCCESS','job',NULL,NULL,NULL,NULL,NULL,NULL,'1631fa3d0f3d405c9ff3604b87cd21be',1798698683000,1798698683000,'1',NULL,NULL,NULL,1,'jobs',NULL,NULL,NULL,1798698683000,NULL,0,'1004:1',NULL,NULL,NULL,'portable_json',NULL,0,0,1798698683000,'null',NULL,NULL,0,'triagebot','8f1286bf-d8b2-49a9-bf4a-9690726369a2',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "workflow_status" VALUES('4fe99b1d-ba1c-45a8-a776-95dfc416729c#0','SUCCESS','job',NULL,NULL,NULL,NULL,NULL,NULL,'1631fa3d0f3d405c9ff3604b87cd21be',1798698683000,1798698684000,'1',NULL,NULL,NULL,1,'jobs',NULL,NULL,NULL,1798698683000,NULL,0,'1004:1',NULL,NULL,NULL,'portable_json',NULL,0,0,1798698684000,'null',NULL,NULL,0,'triagebot','4fce2f9e-a77d-4814-b9b5-07f4624dc0e0',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "workflow_status" VALUES('1004:1:learn:1016#0','SUCCESS','job',NULL,NULL,NULL,NULL,NULL,NULL,'1631fa3d0f3d405c9ff3604b87cd21be',1798698684000,1798698684000,'1',NULL,NULL,NULL,1,'jobs',NULL,NULL,NULL,1798698684000,NULL,0,'1004:1',NULL,NULL,NULL,'portable_json',NULL,0,0,1798698684000,'null',NULL,NULL,0,'triagebot','ceadafba-e9c3-4df8-9221-f53e94fde73f',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "workflow_status" VALUES('1af92062-6bab-4b1e-a722-ef11c07fc431#0','SUCCESS','job',NULL,NULL,NULL,NULL,NULL,NULL,'1631fa3d0f3d405c9ff3604b87cd21be',1798698684000,1798698684000,'1',NULL,NULL,NULL,1,'jobs',NULL,NULL,NULL,1798698684000,NULL,0,'1004:1',NULL,NULL,NULL,'portable_json',NULL,0,0,1798698684000,'null',NULL,NULL,0,'triagebot','7544affb-7e86-4961-9054-4461c20093b2',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "workflow_status" VALUES('4b322006-9615-41eb-a3a6-43db42125830#0','SUCCESS','job',NULL,NULL,NULL,NULL,NULL,NULL,'1631fa3d0f3d405c9ff3604b87cd21be',1798698684000,1798698684000,'1',NULL,NULL,NULL,1,'jobs',NULL,NULL,NULL,1798698684000,NULL,0,'1004:1',NULL,NULL,NULL,'portable_json',NULL,0,0,1798698684000,'null',NULL,NULL,0,'triagebot','aea2146a-9e5f-400c-90be-715f153f41bc',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "workflow_status" VALUES('50197b05-257b-4d35-9253-5bc3f6e4700b#0','SUCCESS','job',NULL,NULL,NULL,NULL,NULL,NULL,'1631fa3d0f3d405c9ff3604b87cd21be',1798698684000,1798698684000,'1',NULL,NULL,NULL,1,'jobs',NULL,NULL,NULL,1798698684000,NULL,0,'1004:1',NULL,NULL,NULL,'portable_json',NULL,0,0,1798698684000,'null',NULL,NULL,0,'triagebot','271e5b37-add7-40a8-9c0d-695d02a81701',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "workflow_status" VALUES('6db00c6c-0002-46d5-a87c-4e75a8940b11#0','SUCCESS','job',NULL,NULL,NULL,NULL,NULL,NULL,'1631fa3d0f3d405c9ff3604b87cd21be',1798698684000,1798698684000,'1',NULL,NULL,NULL,1,'jobs',NULL,NULL,NULL,1798698684000,NULL,0,'1001:2',NULL,NULL,NULL,'portable_json',NULL,0,0,1798698684000,'null',NULL,NULL,0,'triagebot','6f47c1ce-ef1b-4039-b139-14d50495693e',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "workflow_status" VALUES('0408b16f-7eb5-4bfd-8311-83c2d7738e84#0','SUCCESS','job',NULL,NULL,NULL,NULL,NULL,NULL,'1631fa3d0f3d405c9ff3604b87cd21be',1798698684000,1798698684000,'1',NULL,NULL,NULL,1,'jobs',NULL,NULL,NULL,1798698684000,NULL,0,'1004:2',NULL,NULL,NULL,'portable_json',NULL,0,0,1798698684000,'null',NULL,NULL,0,'triagebot','101adc08-358a-4f19-8021-35ed7cec39c6',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "workflow_status" VALUES('6db00c6c-0002-46d5-a87c-4e75a8940b11#1','SUCCESS','job',NULL,NULL,NULL,NULL,NULL,NULL,'1631fa3d0f3d405c9ff3604b87cd21be',1798698685000,1798698685000,'1',NULL,NULL,NULL,1,'jobs',NULL,NULL,NULL,1798698685000,NULL,0,'1001:2',NULL,NULL,NULL,'portable_json',NULL,0,0,1798698685000,'null',NULL,NULL,0,'triagebot','6ebf9117-5e89-49ee-a516-074a4cab398f',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "workflow_status" VALUES('0408b16f-7eb5-4bfd-8311-83c2d7738e84#1','SUCCESS','job',NULL,NULL,NULL,NULL,NULL,NULL,'1631fa3d0f3d405c9ff3604b87cd21be',1798698685000,1798698685000,'1',NULL,NULL,NULL,1,'jobs',NULL,NULL,NULL,1798698685000,NULL,0,'1004:2',NULL,NULL,NULL,'portable_json',NULL,0,0,1798698685000,'null',NULL,NULL,0,'triagebot','929c2717-bbfd-4f0d-8dbb-70d5a4150b73',NULL,NULL,NULL,NULL,NULL);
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
CREATE INDEX ci_failures_by_commit ON ci_failures (repo_id, sha);
CREATE INDEX ci_failures_by_time ON ci_failures (repo_id, at);
CREATE INDEX workflow_status_created_at_index ON workflow_status (created_at);
CREATE INDEX idx_workflow_topic ON notifications (destination_uuid, topic);
CREATE INDEX "idx_workflow_status_delayed" ON "workflow_status" ("delay_until_epoch_ms") WHERE status = 'DELAYED';
CREATE INDEX "idx_workflow_status_forked_from" ON "workflow_status" ("forked_from") WHERE "forked_from" IS NOT NULL;
CREATE INDEX "idx_workflow_status_parent_workflow_id" ON "workflow_status" ("parent_workflow_id") WHERE "parent_workflow_id" IS NOT NULL;
CREATE UNIQUE INDEX "uq_workflow_status_dedup_id" ON "workflow_status" ("queue_name", "deduplication_id") WHERE "deduplication_id" IS NOT NULL;
CREATE INDEX "idx_workflow_status_pending" ON "workflow_status" ("created_at") WHERE "status" = 'PENDING';
CREATE INDEX "idx_workflow_status_failed" ON "workflow_status" ("status", "created_at") WHERE "status" IN ('ERROR', 'CANCELLED', 'MAX_RECOVERY_ATTEMPTS_EXCEEDED');
CREATE INDEX "idx_workflow_status_rate_limited" ON "workflow_status" ("queue_name", "started_at_epoch_ms") WHERE "rate_limited" = TRUE;
CREATE INDEX "idx_workflow_status_completed_at" ON "workflow_status" ("completed_at") WHERE "completed_at" IS NOT NULL;
CREATE INDEX "idx_workflow_status_started_at" ON "workflow_status" ("started_at_epoch_ms") WHERE "started_at_epoch_ms" IS NOT NULL;
CREATE INDEX "idx_workflow_status_schedule_name" ON "workflow_status" ("schedule_name") WHERE "schedule_name" IS NOT NULL;
CREATE UNIQUE INDEX "uq_application_versions_owner_version"
    ON application_versions ("application_name", "version_name")
    WHERE "application_name" IS NOT NULL;
CREATE UNIQUE INDEX "uq_application_versions_unclaimed_version"
    ON application_versions ("version_name")
    WHERE "application_name" IS NULL;
CREATE INDEX idx_workflow_input_retention
    ON workflow_input (retention_timestamp);
CREATE INDEX idx_workflow_output_retention
    ON workflow_output (retention_timestamp);
CREATE INDEX idx_operation_outputs_retention
    ON operation_outputs (retention_timestamp);
CREATE INDEX "idx_workflow_status_in_flight_v2" ON "workflow_status" ("queue_name", "status", "priority", "created_at", "application_name") WHERE "status" IN ('ENQUEUED', 'PENDING');
CREATE INDEX "idx_workflow_status_partition_dequeue_v3" ON "workflow_status" ("queue_name", "status", "queue_partition_key", "priority", "created_at", "workflow_uuid", "application_name") WHERE "status" IN ('ENQUEUED', 'PENDING') AND "queue_partition_key" IS NOT NULL;
CREATE INDEX "idx_operation_outputs_completed_at_function_name_v2" ON "operation_outputs" ("completed_at_epoch_ms", "function_name", "application_name");
CREATE INDEX "idx_application_versions_timestamp" ON "application_versions" ("version_timestamp" DESC);
CREATE INDEX "idx_application_versions_owner_timestamp" ON "application_versions" ("application_name", "version_timestamp" DESC);
CREATE INDEX "idx_workflow_status_suspended" ON "workflow_status" ("delay_until_epoch_ms") WHERE "status" = 'SUSPENDED';
CREATE INDEX "idx_workflow_status_deadline_v2" ON "workflow_status" ("workflow_deadline_epoch_ms") WHERE "status" IN ('ENQUEUED', 'PENDING', 'DELAYED', 'SUSPENDED') AND "workflow_deadline_epoch_ms" IS NOT NULL;
CREATE INDEX "idx_external_objects_store_created_at" ON "external_objects" ("store_id", "created_at");
CREATE INDEX "idx_workflow_status_archive_pending" ON "workflow_status" ("application_name", "completed_at", "workflow_uuid") WHERE "archive_pending" IS TRUE;
CREATE INDEX "idx_workflow_status_object" ON "workflow_status" ("object_name", "created_at", "application_name") WHERE "object_name" IS NOT NULL;
CREATE INDEX "idx_workflow_status_object_id" ON "workflow_status" ("object_id", "created_at", "application_name") WHERE "object_id" IS NOT NULL;
DELETE FROM "sqlite_sequence";
INSERT INTO "sqlite_sequence" VALUES('history',7);
INSERT INTO "sqlite_sequence" VALUES('jobs',20);
COMMIT;
