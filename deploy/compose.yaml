# With a .env in the repository's root: docker compose -f deploy/compose.yaml up --detach --build

name: ludo-bot

services:
  bot:
    build:
      context: ..
      dockerfile: deploy/Dockerfile
    env_file: ../.env
    environment:
      # A loopback address in .env could not be reached from outside the container.
      METRICS_ADDR: 0.0.0.0:9100
    ports:
      - 127.0.0.1:9100:9100
    volumes:
      - data:/data
    restart: unless-stopped
    read_only: true
    tmpfs:
      - /tmp
    cap_drop:
      - ALL
    security_opt:
      - no-new-privileges:true
    logging:
      driver: local

volumes:
  data:
