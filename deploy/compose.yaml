# Three replicas on PostgreSQL behind nginx, at http://localhost:8888. Put these in a `.env` beside this file:
#   TOOLYARD_MASTER_KEY  openssl rand -base64 32
#   POSTGRES_PASSWORD    openssl rand -hex 24
services:
  toolyard:
    build: ..
    restart: unless-stopped
    stop_grace_period: 40s
    deploy:
      replicas: 3
    environment:
      TOOLYARD_DATABASE_URL: postgres://toolyard:${POSTGRES_PASSWORD:?}@postgres/toolyard
      TOOLYARD_MASTER_KEY: ${TOOLYARD_MASTER_KEY:?}
      TOOLYARD_PUBLIC_URL: ${TOOLYARD_PUBLIC_URL:-http://localhost:8888}
    depends_on:
      postgres: { condition: service_healthy }

  postgres:
    image: postgres:17
    restart: unless-stopped
    environment:
      POSTGRES_USER: toolyard
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?}
    volumes:
      - database:/var/lib/postgresql/data
    healthcheck:
      test: [CMD, pg_isready, --host, 127.0.0.1, --username, toolyard]
      interval: 2s
      retries: 30

  nginx:
    image: nginx:stable
    restart: unless-stopped
    ports:
      - 127.0.0.1:8888:8888
    volumes:
      - ./nginx.conf:/etc/nginx/conf.d/default.conf:ro
    depends_on:
      toolyard: { condition: service_healthy }

volumes:
  database:
