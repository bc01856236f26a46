# Two Akeras processes on PostgreSQL and Redis, behind Caddy. docs/hosting.md says how to start it.
name: akeras

x-akeras: &akeras
  build: .
  restart: unless-stopped
  environment:
    AKERAS_PUBLIC_URL: ${AKERAS_PUBLIC_URL:?Put the address that players will use in .env}
    AKERAS_BEHIND_PROXY: "1"
    DATABASE_URL: postgresql://akeras@postgres/akeras
    PGPASSWORD: ${POSTGRES_PASSWORD:?Put a password of your own in .env}
    REDIS_URL: redis://redis:6379/0
  volumes: [data:/data]
  depends_on:
    postgres: {condition: service_healthy}
    redis: {condition: service_healthy}

services:
  first:
    <<: *akeras
    command: [akeras, serve]
  second:
    <<: *akeras
    command: [akeras, serve, --no-backups]

  postgres:
    image: postgres:17-alpine
    restart: unless-stopped
    environment:
      POSTGRES_USER: akeras
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?Put a password of your own in .env}
    volumes: [postgres:/var/lib/postgresql/data]
    healthcheck:
      test: [CMD, pg_isready, --host=127.0.0.1, --username=akeras]
      interval: 5s
      retries: 12

  redis:
    image: redis:7-alpine
    restart: unless-stopped
    # It only carries word of changes, so it keeps nothing.
    command: [redis-server, --save, ""]
    healthcheck:
      test: [CMD, redis-cli, ping]
      interval: 5s

  proxy:
    image: caddy:2-alpine
    restart: unless-stopped
    ports: ["80:80", "443:443"]
    volumes: [certificates:/data]
    configs: [{source: caddy, target: /etc/caddy/Caddyfile}]
    healthcheck:
      test: [CMD, wget, --quiet, --spider, "http://127.0.0.1:2019/config/"]
      interval: 10s
    depends_on:
      first: {condition: service_healthy}
      second: {condition: service_healthy}

configs:
  caddy:
    content: |
      {
        # A seat's link is a secret, and an error would quote it.
        log {
          format filter {
            request>uri delete
          }
        }
      }
      ${AKERAS_PUBLIC_URL:?Put the address that players will use in .env} {
        reverse_proxy first:8000 second:8000 {
          lb_try_duration 10s
          fail_duration 5s
        }
      }

volumes:
  certificates:
  data:
  postgres:
