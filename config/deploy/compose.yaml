# `docker compose up --detach`, with these in a `.env` beside this file:
#
#   DISCORD_TOKEN=…
#   TICTACTOE_IMAGE=…    the image that the release names. Left out: `tictactoe`, as built from the Dockerfile.
#   DATA_FOLDER=…        a folder that user 65532 owns. Left out: a volume.
#
# For PostgreSQL in place of SQLite, add these, with a password of letters and digits:
#
#   COMPOSE_PROFILES=postgres
#   POSTGRES_PASSWORD=…
#   TTT_DATABASE__URL=postgres://postgres:THE-PASSWORD@postgres/tictactoe

name: tictactoe

services:
  bot:
    image: ${TICTACTOE_IMAGE:-tictactoe}
    restart: unless-stopped
    env_file: .env
    environment:
      TTT_METRICS__LISTEN: ${TTT_METRICS__LISTEN:-127.0.0.1:9100}
    volumes:
      - ${DATA_FOLDER:-data}:/data
    # The image has no shell and no curl.
    healthcheck:
      test: [CMD, /usr/local/bin/tictactoe, health]
      start_period: 1m
    logging:
      driver: local
    depends_on:
      postgres:
        condition: service_healthy
        required: false

  postgres:
    profiles: [postgres]
    image: postgres:15
    restart: unless-stopped
    environment:
      POSTGRES_DB: tictactoe
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:-}
    volumes:
      - postgres:/var/lib/postgresql/data
    healthcheck:
      test: [CMD, pg_isready, --host=127.0.0.1, --username=postgres]
      interval: 5s
      start_period: 1m

volumes:
  data:
  postgres:
