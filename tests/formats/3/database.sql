BEGIN TRANSACTION;
CREATE TABLE acts (
	id TEXT NOT NULL, 
	repo_id BIGINT NOT NULL, 
	number INTEGER NOT NULL, 
	at DOUBLE NOT NULL, 
	login TEXT NOT NULL, 
	kind TEXT NOT NULL, 
	seen TEXT NOT NULL, 
	draft TEXT NOT NULL, 
	text TEXT NOT NULL, 
	live BOOLEAN NOT NULL, 
	fields JSON NOT NULL, 
	state TEXT NOT NULL, 
	outcome TEXT NOT NULL, 
	PRIMARY KEY (id)
);
CREATE TABLE alembic_version (
	version_num VARCHAR(32) NOT NULL, 
	CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num)
);
INSERT INTO "alembic_version" VALUES('0011');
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
CREATE TABLE "ci_failures" (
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
	kind TEXT DEFAULT ('') NOT NULL, 
	tree TEXT DEFAULT ('') NOT NULL, 
	witness TEXT DEFAULT ('') NOT NULL, 
	blocked_by TEXT DEFAULT ('') NOT NULL, 
	mended_by TEXT DEFAULT ('') NOT NULL, 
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
INSERT INTO "corrections" VALUES(1001,1,'missing-fpic','known','Link fails','ROCm 6.2.0 on Ubuntu 22.04 with an MI250X.

```
$ cmake --build build
ld: a.o: relocation R_X86_64_32 against `.rodata'' can not be used when making a shared object; recompile with -fPIC
```
',1.79870335915489864349e+09);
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
INSERT INTO "decisions" VALUES(1001,1,'e3a52f1f-fad4-4a90-b62e-ea6f47b8974d',1.79870335826929807665e+09,'issues.opened','live','Link fails','http://127.0.0.1:38591/acme/widgets/issues/1','[{"id": "missing-fpic", "basis": "signature", "public": true, "named": true}]','[{"what": "add label problem:missing-fpic", "reason": "its signature matches", "outcome": "done", "refusal": ""}, {"what": "add label build", "reason": "its signature matches", "outcome": "done", "refusal": ""}, {"what": "ask the LLM", "reason": "to read the reply", "outcome": "done", "refusal": ""}, {"what": "look again", "reason": "to go on without the LLM", "outcome": "done", "refusal": ""}]','["missing-fpic is public: its signature matches.", "The reply is kept as a draft: the LLM has yet to read it."]',NULL);
INSERT INTO "decisions" VALUES(1001,1,'f5e96b1f-7438-47e7-b447-bfe5fd968a2d',1.79870335915277671815e+09,'issue_comment.created','live','Link fails','http://127.0.0.1:38591/acme/widgets/issues/1','[{"id": "missing-fpic", "basis": "maintainer", "public": true, "named": true}]','[{"what": "react", "reason": "a command was seen", "outcome": "done", "refusal": ""}, {"what": "note missing-fpic as known", "reason": "a maintainer says that it is known", "outcome": "done", "refusal": ""}, {"what": "note the draft as posted", "reason": "by maintainer", "outcome": "done", "refusal": ""}, {"what": "comment", "reason": "maintainer approved it", "outcome": "done", "refusal": ""}]','["missing-fpic is public: a maintainer named it."]','**Known problem: an object was compiled without `-fPIC`.** A maintainer identified it.

`` ld: a.o: relocation R_X86_64_32 against `.rodata'' can not be used when making a shared object; recompile with -fPIC ``

Configure a new build folder with `-DCMAKE_POSITION_INDEPENDENT_CODE=ON`, or add `-fPIC` to the flags of the object that the error names. ([Source](https://cmake.org/cmake/help/latest/variable/CMAKE_POSITION_INDEPENDENT_CODE.html))

MI250X (gfx90a) · Ubuntu 22.04 · ROCm 6.2.0

<sub>Automated reply, approved by maintainer. If it is wrong, comment `/triage wrong`.</sub>

<!-- triagebot:approved:1011 {"problems":["missing-fpic"],"approved_by":"maintainer"} -->');
INSERT INTO "decisions" VALUES(1001,1,'8301d03a-8541-430f-ab0a-6dbab6a2c91c',1.79870335922356820107e+09,'issue_comment.created','live','Link fails','http://127.0.0.1:38591/acme/widgets/issues/1','[{"id": "missing-fpic", "basis": "maintainer", "public": true, "named": true}]','[{"what": "react", "reason": "a command was seen", "outcome": "done", "refusal": ""}, {"what": "learn our-pic", "reason": "taught by maintainer", "outcome": "done", "refusal": ""}, {"what": "look again", "reason": "to apply the new rule here", "outcome": "done", "refusal": ""}, {"what": "answer", "reason": "an answer to a command", "outcome": "done", "refusal": ""}]','["missing-fpic is public: a maintainer named it."]','Learnt `our-pic`. It is live in this repository from the next event, and here it matches:

`` ld: a.o: relocation R_X86_64_32 against `.rodata'' can not be used when making a shared object; recompile with -fPIC ``

There was no back-test, as no earlier issue is stored. `triagebot import` loads them.

Undo with `/triage forget our-pic`.

<!-- triagebot:answer:1014 -->');
INSERT INTO "decisions" VALUES(1001,1,'1001:1:learn:1014',1.79870335935726189616e+09,'follow_up','live','Link fails','http://127.0.0.1:38591/acme/widgets/issues/1','[{"id": "missing-fpic", "basis": "maintainer", "public": true, "named": true}, {"id": "our-pic", "basis": "signature", "public": true, "named": true}]','[{"what": "add label problem:our-pic", "reason": "its signature matches", "outcome": "done", "refusal": ""}, {"what": "ask the LLM", "reason": "for a draft", "outcome": "done", "refusal": ""}, {"what": "look again", "reason": "to go on without the LLM", "outcome": "done", "refusal": ""}]','["missing-fpic is public: a maintainer named it.", "our-pic is public: its signature matches.", "our-pic gets its label only: a reply explains one problem."]',NULL);
INSERT INTO "decisions" VALUES(1001,1,'541d44a6-feae-4240-831c-95706a924320',1.79870335945930838583e+09,'issue_comment.created','live','Link fails','http://127.0.0.1:38591/acme/widgets/issues/1','[{"id": "missing-fpic", "basis": "maintainer", "public": true, "named": true}, {"id": "our-pic", "basis": "signature", "public": true, "named": true}]','[{"what": "answer", "reason": "an answer to a command", "outcome": "done", "refusal": ""}, {"what": "react", "reason": "a command was seen", "outcome": "done", "refusal": ""}, {"what": "switch our-pic off", "reason": "forgotten by maintainer", "outcome": "done", "refusal": ""}]','["missing-fpic is public: a maintainer named it.", "our-pic is public: its signature matches.", "our-pic gets its label only: a reply explains one problem."]','`our-pic` is switched off in this repository. `/triage learn our-pic` on its own brings it back.

<!-- triagebot:answer:1020 -->');
INSERT INTO "decisions" VALUES(1001,1,'f6e9f898-4519-405e-bb8e-c5cc298d3068',1.79870335958448648448e+09,'issues.closed','live','Link fails','http://127.0.0.1:38591/acme/widgets/issues/1','[{"id": "missing-fpic", "basis": "maintainer", "public": true, "named": true}]','[{"what": "remove label problem:our-pic", "reason": "it no longer applies", "outcome": "done", "refusal": ""}]','["missing-fpic is public: a maintainer named it.", "The issue is closed."]',NULL);
INSERT INTO "decisions" VALUES(1001,2,'5729c5bb-408c-47a9-ac52-5f7f88fceb63',1.79870335960966277119e+09,'issues.opened','live','Link fails','http://127.0.0.1:38591/acme/widgets/issues/2','[{"id": "missing-fpic", "basis": "signature", "public": true, "named": true}]','[{"what": "add label problem:missing-fpic", "reason": "its signature matches", "outcome": "done", "refusal": ""}, {"what": "add label build", "reason": "its signature matches", "outcome": "done", "refusal": ""}, {"what": "ask the LLM", "reason": "to read the reply", "outcome": "done", "refusal": ""}, {"what": "look again", "reason": "to go on without the LLM", "outcome": "done", "refusal": ""}]','["missing-fpic is public: its signature matches.", "The reply is kept as a draft: the LLM has yet to read it."]',NULL);
CREATE TABLE declared_flakes (
	repo_id BIGINT NOT NULL, 
	test TEXT NOT NULL, 
	number INTEGER NOT NULL, 
	kind TEXT NOT NULL, 
	PRIMARY KEY (repo_id, test)
);
CREATE TABLE diagnoses (
	repo_id BIGINT NOT NULL, 
	number INTEGER NOT NULL, 
	problem TEXT NOT NULL, 
	basis TEXT NOT NULL, 
	at FLOAT NOT NULL, 
	PRIMARY KEY (repo_id, number, problem)
);
INSERT INTO "diagnoses" VALUES(1001,1,'missing-fpic','signature',1.79870335829289412494e+09);
INSERT INTO "diagnoses" VALUES(1001,1,'our-pic','signature',1.798703359365440607e+09);
INSERT INTO "diagnoses" VALUES(1001,2,'missing-fpic','signature',1.79870335961944937709e+09);
CREATE TABLE drafts (
	repo_id BIGINT NOT NULL, 
	number INTEGER NOT NULL, 
	digest TEXT NOT NULL, 
	"by" TEXT NOT NULL, 
	body TEXT NOT NULL, 
	why TEXT NOT NULL, 
	llm_reason TEXT NOT NULL, 
	state TEXT NOT NULL, 
	problems JSON NOT NULL, 
	asked JSON NOT NULL, 
	earlier JSON NOT NULL, 
	made_up_links JSON NOT NULL, 
	at FLOAT NOT NULL, 
	reviewer TEXT, 
	reason TEXT, 
	ruled_at FLOAT, 
	PRIMARY KEY (repo_id, number, digest)
);
INSERT INTO "drafts" VALUES(1001,1,'5bff84a533cc8668','rules','**Known problem: an object was compiled without `-fPIC`.**

`` ld: a.o: relocation R_X86_64_32 against `.rodata'' can not be used when making a shared object; recompile with -fPIC ``

Configure a new build folder with `-DCMAKE_POSITION_INDEPENDENT_CODE=ON`, or add `-fPIC` to the flags of the object that the error names. ([Source](https://cmake.org/cmake/help/latest/variable/CMAKE_POSITION_INDEPENDENT_CODE.html))

MI250X (gfx90a) · Ubuntu 22.04 · ROCm 6.2.0','the LLM held it','It misses the archive.','posted','["missing-fpic"]','[]','[]','[]',1.79870335829162359235e+09,'maintainer','',1.79870335915741825106e+09);
INSERT INTO "drafts" VALUES(1001,1,'8b8e6060a89d3de7','llm','Rebuild libknob with `-fPIC`.','an LLM wrote it, with high confidence','It misses the archive.','passed','[]','[]','[]','[]',1.79870335911865329749e+09,'maintainer','',1.79870335915980672841e+09);
INSERT INTO "drafts" VALUES(1001,2,'5bff84a533cc8668','rules','**Known problem: an object was compiled without `-fPIC`.**

`` ld: a.o: relocation R_X86_64_32 against `.rodata'' can not be used when making a shared object; recompile with -fPIC ``

Configure a new build folder with `-DCMAKE_POSITION_INDEPENDENT_CODE=ON`, or add `-fPIC` to the flags of the object that the error names. ([Source](https://cmake.org/cmake/help/latest/variable/CMAKE_POSITION_INDEPENDENT_CODE.html))

MI250X (gfx90a) · Ubuntu 22.04 · ROCm 6.2.0','the LLM held it','It misses the archive.','waiting','["missing-fpic"]','[]','[1]','[]',1.79870335961860275267e+09,NULL,NULL,NULL);
INSERT INTO "drafts" VALUES(1001,2,'8b8e6060a89d3de7','llm','Rebuild libknob with `-fPIC`.','an LLM wrote it, with high confidence','It misses the archive.','waiting','[]','[]','[1]','[]',1.79870335970195817949e+09,NULL,NULL,NULL);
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
CREATE TABLE "history" (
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
	repo_id BIGINT DEFAULT '0' NOT NULL, ending TEXT DEFAULT '' NOT NULL, 
	CONSTRAINT history_thread UNIQUE (repo_id, number, repo)
);
INSERT INTO "history" VALUES(3,'',1,'Link fails','ROCm 6.2.0 on Ubuntu 22.04 with an MI250X.

```
$ cmake --build build
ld: a.o: relocation R_X86_64_32 against `.rodata'' can not be used when making a shared object; recompile with -fPIC
```
','','{"format": 1, "terms": "/gIEABN/vgUAEzHkDAATTFYbACgbBR4ACJttHwATnAkrABMNIy4ACOB+MAATOEg0ABCxozwAE8slPgAQk7I+AAq67kAACJUTQwAoQuBFABAd/kwACrVPUQAQfU1SABNv8lIACNVWVAAThi5VABN50F4ABEknYQATKJplAAqAc24AEw8VbwAQu7h0AAoeL3cABA==", "error": "29664adc844efe95"}','ld: a.o: relocation R_X86_64_32 against `.rodata'' can not be used when making a shared object; recompile with -fPIC','29664adc844efe95',1,1001,'{"is_open": false, "last": [["maintainer", "**Known problem: an object was compiled without `-fPIC`.** A maintainer identified it. `` ld: a.o: relocation R_X86_64_32 against `.rodata'' can not be used when making a shared object; recompile with -fPIC `` Configure a new build folder with `-DCMAKE_POSITION_INDEPENDENT_CODE=ON`, or add `-fPIC` to [\u2026] error names. ([Source](https://cmake.org/cmake/help/latest/variable/CMAKE_POSITION_INDEPENDENT_CODE.html)) MI250X (gfx90a) \u00b7 Ubuntu 22.04 \u00b7 ROCm 6.2.0"]]}');
INSERT INTO "history" VALUES(4,'',2,'Link fails','ROCm 6.2.0 on Ubuntu 22.04 with an MI250X.

```
$ cmake --build build
ld: a.o: relocation R_X86_64_32 against `.rodata'' can not be used when making a shared object; recompile with -fPIC
```
','','{"format": 1, "terms": "/gIEABN/vgUAEzHkDAATTFYbACgbBR4ACJttHwATnAkrABMNIy4ACOB+MAATOEg0ABCxozwAE8slPgAQk7I+AAq67kAACJUTQwAoQuBFABAd/kwACrVPUQAQfU1SABNv8lIACNVWVAAThi5VABN50F4ABEknYQATKJplAAqAc24AEw8VbwAQu7h0AAoeL3cABA==", "error": "29664adc844efe95"}','ld: a.o: relocation R_X86_64_32 against `.rodata'' can not be used when making a shared object; recompile with -fPIC','29664adc844efe95',1,1001,'{"is_open": true, "last": []}');
CREATE TABLE "issues" (
	repo_id BIGINT NOT NULL, 
	number INTEGER NOT NULL, 
	title TEXT NOT NULL, 
	url TEXT NOT NULL, 
	author TEXT NOT NULL, 
	opened_at FLOAT NOT NULL, 
	is_open BOOLEAN NOT NULL, 
	muted BOOLEAN NOT NULL, 
	problems JSON NOT NULL, 
	versions JSON NOT NULL, 
	need TEXT DEFAULT ('') NOT NULL, 
	need_at DOUBLE DEFAULT '0' NOT NULL, 
	drafted BOOLEAN DEFAULT 0 NOT NULL, 
	edit JSON, 
	card TEXT DEFAULT '{}' NOT NULL, 
	PRIMARY KEY (repo_id, number)
);
INSERT INTO "issues" VALUES(1001,1,'Link fails','http://127.0.0.1:38591/acme/widgets/issues/1','reporter',1798703359.0,0,0,'["missing-fpic"]','{"rocm": "6.2.0"}','',0.0,0,'[2907497795, 1022, 0, 0]','{}');
INSERT INTO "issues" VALUES(1001,2,'Link fails','http://127.0.0.1:38591/acme/widgets/issues/2','second',1798703366.0,1,0,'["missing-fpic"]','{"rocm": "6.2.0"}','draft',1798703366.0,1,'[2907497795, 0, 0, 0]','{"seen":"4a84f0f36ce824b0","needs":["new 0 0"],"labels":["problem:missing-fpic","build"],"facts":["MI250X (gfx90a)","Ubuntu 22.04","ROCm 6.2.0"],"values":{"os":"ubuntu 22.04","platform":"","compiler":"","build_type":"","framework":"","build_command":"cmake --build build","kernel":"","card":"MI250X","gpu_kind":"datacenter","glibc":"","arch":"x86_64","backend":"amd","project":"widgets","program":"","gpu":"gfx90a","rocm":"6.2.0","driver":"","gpu_targets":"","hsa_override":"","poses_as":"","python":"","memory_of_others":"","provider":"","nvidia_gpu":"","cuda":"","driver_cuda":"","nvidia_driver":"","compute_capability":""},"error":"ld: a.o: relocation R_X86_64_32 against `.rodata'' can not be used when making a shared object; recompile with -fPIC","problems":[{"id":"missing-fpic","title":"Objects built without -fPIC","recognised":true,"evidence":"ld: a.o: relocation R_X86_64_32 against `.rodata'' can not be used when making a shared object; recompile with -fPIC"}],"earlier":{"1":true},"questions":{"dmesg":"The kernel''s messages from the time of the failure (after a restart, add `-b -1`): `sudo journalctl -k | grep -iE ''amdgpu|kfd|drm''`","compiler":"Your compiler and its version: `c++ --version; hipcc --version`","kernel":"Your kernel version: `uname -r`","framework":"Your framework and its version: `pip list | grep -iE ''torch|tensorflow|jax|onnx|cupy|vllm''`","debug_output":"The output of a run with debug logging switched on","devices":"The devices that ROCm sees: `rocminfo`"}}');
CREATE TABLE "job_verdicts" (
	repo_id BIGINT NOT NULL, 
	number INTEGER NOT NULL, 
	job TEXT NOT NULL, 
	rules TEXT NOT NULL, 
	problem TEXT NOT NULL, 
	at FLOAT NOT NULL, 
	verdict TEXT NOT NULL, 
	PRIMARY KEY (repo_id, number, job)
);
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
INSERT INTO "lessons" VALUES(1001,'our-pic','{"when":{},"also":[],"pack":null,"mentions":[],"absent":[],"evidence":[],"regression":null,"posts":[],"symptoms":[],"format":3,"id":"our-pic","title":"our pic","area":"build","finding":null,"uncertain":false,"in_title":[],"signatures":[{"match":"not\\s+be\\s+used\\s+when\\s+making\\s+a\\s+shared","unless":null,"needs":[],"absent":[],"when":{},"pack":null,"warning":false,"hedged":false}],"outranks":[],"steps":[{"when":{},"also":[],"pack":null,"mentions":[],"absent":[],"evidence":[],"regression":null,"posts":[],"symptoms":[],"use":null,"kind":"advice","text":"Run `./setup pic`.","verbatim":true,"verify":"","link":"","tried":[],"despite":false,"asks":null,"group":null,"finding":null,"example":""}],"fixed_in":{},"labels":[],"retry":false,"retry_after":0,"ask":[],"sources":["http://127.0.0.1:38591/acme/widgets/issues/1"],"examples":{"match":["ld: a.o: relocation R_X86_64_32 against `.rodata'' can not be used when making a shared object; recompile with -fPIC"],"no_match":[]}}',0);
CREATE TABLE linked_logs (
	repo_id BIGINT NOT NULL, 
	number INTEGER NOT NULL, 
	link TEXT NOT NULL, 
	digest TEXT NOT NULL, 
	excerpts TEXT NOT NULL, 
	PRIMARY KEY (repo_id, number, link)
);
CREATE TABLE llm_requests (
	repo_id BIGINT NOT NULL, 
	number INTEGER NOT NULL, 
	digest TEXT NOT NULL, 
	author TEXT NOT NULL, 
	body TEXT NOT NULL, 
	answer TEXT NOT NULL, 
	fault TEXT NOT NULL, 
	shows_reply BOOLEAN NOT NULL, 
	at FLOAT NOT NULL, 
	sent_at FLOAT, 
	PRIMARY KEY (repo_id, number, digest)
);
INSERT INTO "llm_requests" VALUES(1001,1,'0a0566ec0b168c0e','reporter','','{"rules_reply":"hold","reason":"It misses the archive.","draft":"Rebuild libknob with `-fPIC`.","confidence":"high","made_up_links":[]}','',1,1.79870335805522298814e+09,1.79870335829898691181e+09);
INSERT INTO "llm_requests" VALUES(1001,1,'856f4278dc7ebf3d','reporter','','{"rules_reply":"","reason":"It misses the archive.","draft":"Rebuild libknob with `-fPIC`.","confidence":"high","made_up_links":[]}','',0,1.79870335924881601333e+09,1.7987033593683080673e+09);
INSERT INTO "llm_requests" VALUES(1001,2,'0a0566ec0b168c0e','second','','{"rules_reply":"hold","reason":"It misses the archive.","draft":"Rebuild libknob with `-fPIC`.","confidence":"high","made_up_links":[]}','',1,1.79870335959690117832e+09,1.79870335962170100211e+09);
CREATE TABLE model_owners (
	model TEXT NOT NULL, 
	owner_id BIGINT NOT NULL, 
	PRIMARY KEY (model)
);
CREATE TABLE orders (
	repo_id BIGINT NOT NULL, 
	number INTEGER NOT NULL, 
	comment_id BIGINT NOT NULL, 
	login TEXT NOT NULL, 
	at FLOAT NOT NULL, 
	PRIMARY KEY (repo_id, number, comment_id)
);
INSERT INTO "orders" VALUES(1001,1,1011,'maintainer',1.79870335916717052461e+09);
INSERT INTO "orders" VALUES(1001,1,1014,'maintainer',1.79870335923303365701e+09);
INSERT INTO "orders" VALUES(1001,1,1020,'maintainer',1.79870335946596026418e+09);
CREATE TABLE pipelines (
	repo_id BIGINT NOT NULL, 
	name TEXT NOT NULL, 
	at FLOAT NOT NULL, 
	PRIMARY KEY (repo_id, name)
);
CREATE TABLE queue_commits (
	repo_id BIGINT NOT NULL, 
	number INTEGER NOT NULL, 
	sha TEXT NOT NULL, 
	at TEXT NOT NULL, 
	PRIMARY KEY (repo_id, number, sha)
);
CREATE TABLE removals (
	repo_id BIGINT NOT NULL, 
	at FLOAT NOT NULL, 
	PRIMARY KEY (repo_id)
);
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
INSERT INTO "replies" VALUES(1001,1,'missing-fpic',1013,1798703362.0,0,0,0,0);
CREATE TABLE repositories (
	id BIGINT NOT NULL, 
	name TEXT NOT NULL, 
	installation BIGINT, 
	mode TEXT NOT NULL, 
	faults JSON NOT NULL, saved_replies JSON, label_only JSON, auto_reply JSON, 
	PRIMARY KEY (id)
);
INSERT INTO "repositories" VALUES(1001,'acme/widgets',1002,'live','[]','{}','[]','["default"]');
CREATE TABLE sessions (
	digest TEXT NOT NULL, 
	ends_at DOUBLE NOT NULL, login TEXT DEFAULT '' NOT NULL, 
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
CREATE TABLE threads (
	repo_id BIGINT NOT NULL, 
	number INTEGER NOT NULL, 
	memory TEXT NOT NULL, 
	revision INTEGER NOT NULL, 
	PRIMARY KEY (repo_id, number)
);
INSERT INTO "threads" VALUES(1001,1,'{"format":1,"comments":{"approved:1011":1013,"answer:1014":1016,"answer:1020":1022},"labels_added":["build","problem:missing-fpic"],"labels_placed":["build","problem:missing-fpic"],"labels_removed":["problem:our-pic"],"labels_refused":[],"known":["missing-fpic"],"wrong":[],"corrected_at":{"missing-fpic":1011},"labels_retracted":false,"requested":[],"duplicate_of":0,"muted_by":null,"muted_at":0,"flagged":[],"routed":false,"assigned":[],"notified":[],"confirmed":{},"report":2002550710,"dismissed":[],"dealt_with_at":0.0,"kept":[],"taught_at":1014}',12);
INSERT INTO "threads" VALUES(1001,2,'{"format":1,"comments":{},"labels_added":["build","problem:missing-fpic"],"labels_placed":["build","problem:missing-fpic"],"labels_removed":[],"labels_refused":[],"known":[],"wrong":[],"corrected_at":{},"labels_retracted":false,"requested":[],"duplicate_of":0,"muted_by":null,"muted_at":0,"flagged":[],"routed":false,"assigned":[],"notified":[],"confirmed":{},"report":2002550710,"dismissed":[],"dealt_with_at":0.0,"kept":[],"taught_at":0}',3);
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
CREATE TABLE writes (
	installation BIGINT NOT NULL, 
	repo_id BIGINT NOT NULL, 
	at DOUBLE NOT NULL
);
CREATE INDEX jobs_by_state ON jobs (state, repo_id, arrival);
CREATE INDEX jobs_by_thread ON jobs (thread, state, arrival);
CREATE INDEX writes_by_installation ON writes (installation, at);
CREATE INDEX ix_decisions_at ON decisions (at);
CREATE INDEX heads_by_commit ON heads (repo_id, sha);
CREATE INDEX orders_by_person ON orders (repo_id, login, at);
CREATE INDEX history_changes ON history (repo_id, seq);
CREATE INDEX history_imported ON history (repo);
CREATE INDEX ci_failures_by_time ON ci_failures (repo_id, at);
CREATE INDEX ci_failures_by_commit ON ci_failures (repo_id, sha);
CREATE INDEX ci_failures_by_family ON ci_failures (repo_id, family, at, seconds, number, run_id, job, attempt);
CREATE INDEX ix_job_verdicts_at ON job_verdicts (at);
CREATE INDEX ix_llm_requests_sent_at ON llm_requests (sent_at);
CREATE INDEX issues_by_need ON issues (repo_id, need_at, number, need, drafted);
CREATE INDEX acts_by_thread ON acts (repo_id, number);
CREATE INDEX acts_by_time ON acts (at);
DELETE FROM "sqlite_sequence";
INSERT INTO "sqlite_sequence" VALUES('history',4);
COMMIT;
