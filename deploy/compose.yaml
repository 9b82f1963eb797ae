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
    # Each start can spend one of the 1,000 logins that Discord allows in a day, and Docker has no
    # setting for a pause. So a start within two minutes of the last one waits. Subcommands do not.
    entrypoint:
      - sh
      - -c
      - |
        if [ $$# = 0 ]; then
          if [ -n "$$(find . -name .started -mmin -2)" ]; then
            echo "started less than two minutes ago, so waiting" >&2
            sleep 120
          fi
          touch .started
        fi
        exec ludo-bot "$$@"
      - sh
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
