# docker build -t triagebot .
# docker run --env-file triagebot.env -v triagebot:/data -p 8080:8080 --stop-timeout 30 triagebot
FROM python:3.11-slim

WORKDIR /app
COPY requirements.txt .
RUN pip install --no-cache-dir -r requirements.txt
COPY pyproject.toml README.md LICENSE ./
COPY bot bot
COPY rules rules
COPY models models
RUN pip install --no-cache-dir --no-deps . && useradd --uid 10001 triagebot && install -d -o triagebot /data

USER 10001
WORKDIR /data
ENV HOST=0.0.0.0 PORT=8080 DATABASE_URL=sqlite:////data/triagebot.sqlite
EXPOSE 8080
HEALTHCHECK --start-period=30s CMD ["python", "-c", "import os, urllib.request as r; r.urlopen('http://127.0.0.1:%s/healthz' % os.environ['PORT'], timeout=5)"]
ENTRYPOINT ["triagebot"]
CMD ["serve"]
