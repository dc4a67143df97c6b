# docker compose -f docker/compose.yaml up -d
name: topout

services:
  topout:
    build:
      context: ..
      dockerfile: docker/Dockerfile
    image: topout
    ports:
      - "7654:7654"
    environment:
      - TOPOUT_PUBLIC_URL
    volumes:
      - data:/data
    read_only: true
    cap_drop: [ALL]
    restart: unless-stopped

volumes:
  data:
