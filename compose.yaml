# docs/operating.md says how to use it.
name: tfrepro

x-tfrepro: &tfrepro
  build: .
  restart: unless-stopped
  stop_grace_period: 1m
  # Docker's defaults forbid the user namespaces and mounts that the sandbox is made of, and its write to /proc/sys.
  security_opt:
    - seccomp=unconfined
    - apparmor=${APPARMOR_PROFILE:-unconfined}
    - systempaths=unconfined
    - no-new-privileges
  cap_drop: [ALL]

x-servers: &servers
  DATABASE_URL: postgres://tfrepro:${POSTGRES_PASSWORD:?Set POSTGRES_PASSWORD in .env, to letters and digits}@database/tfrepro
  REDIS_URL: redis://redis

services:
  serve:
    <<: *tfrepro
    environment:
      <<: *servers
      TFREPRO_URL:
      TFREPRO_GITHUB_TOKEN:
      TFREPRO_METRICS_TOKEN:
      TFREPRO_NOTIFY:
    ports: ["127.0.0.1:8000:8000"]
    volumes: ["data:/data", "cache:/cache"]
    depends_on:
      database: { condition: service_healthy }
      redis: { condition: service_started }
    healthcheck:
      test: [CMD, python, -c, "import urllib.request as it; it.urlopen('http://127.0.0.1:8000/healthz')"]
      start_period: 5m

  worker:
    <<: *tfrepro
    command: [worker]
    environment: *servers
    volumes: ["cache:/cache"]
    depends_on:
      serve: { condition: service_healthy }

  database:
    image: postgres:17
    restart: unless-stopped
    environment:
      POSTGRES_USER: tfrepro
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD}
    volumes: ["database:/var/lib/postgresql/data"]
    healthcheck:
      test: [CMD, pg_isready, --host=127.0.0.1, --username=tfrepro]
      interval: 5s
      retries: 20

  redis:
    image: redis:8
    restart: unless-stopped
    # It holds nothing that the database does not.
    command: [redis-server, --save, "", --appendonly, "no"]

volumes:
  data:
  cache:
  database:
