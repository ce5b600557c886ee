# A lasting site with HTTPS. docs/deploying.md says what to put in deploy/.env.
name: mindtable

services:
  caddy:
    image: docker.io/library/caddy:2
    restart: unless-stopped
    ports: ["80:80", "443:443"]
    environment:
      DOMAIN: ${DOMAIN:?give the site's domain, such as cards.example.org}
      UPSTREAM: mindtable:8000
    volumes:
      - ./Caddyfile:/etc/caddy/Caddyfile:ro
      - certificates:/data
    depends_on: [mindtable]

  mindtable:
    build:
      context: ..
      dockerfile: deploy/Containerfile
    restart: unless-stopped
    init: true
    stop_grace_period: 25s
    cap_drop: [ALL]
    security_opt: ["no-new-privileges:true"]
    environment:
      MINDTABLE_DATABASE: postgresql://mindtable@postgres/mindtable
      PGPASSWORD: ${DATABASE_PASSWORD:?make up a password for the database}
      MINDTABLE_PUBLIC_URL: https://${DOMAIN}
      MINDTABLE_PASSWORD: ${SITE_PASSWORD:-}
      MINDTABLE_TRUSTED_PROXIES: "*"  # no port is published, so every request comes through Caddy
    volumes:
      - backups:/data
    depends_on:
      postgres:
        condition: service_healthy

  postgres:
    image: docker.io/library/postgres:15
    restart: unless-stopped
    environment:
      POSTGRES_USER: mindtable
      POSTGRES_PASSWORD: ${DATABASE_PASSWORD}
    volumes:
      - games:/var/lib/postgresql/data
    healthcheck:
      # Over TCP, which stays closed while the first start makes the database.
      test: [CMD, pg_isready, -h, 127.0.0.1, -U, mindtable]
      interval: 5s
      retries: 20

volumes:
  backups:
  certificates:
  games:
