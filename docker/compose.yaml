# docker compose -f docker/compose.yaml up -d
# TOPOUT_DOMAIN=example.org docker compose -f docker/compose.yaml --profile https up -d
name: topout

services:
  topout:
    build:
      context: ..
      dockerfile: docker/Dockerfile
    image: topout
    # With a domain, only Caddy and this machine reach the server, so Docker's own networks can be trusted.
    ports:
      - "${TOPOUT_DOMAIN:+127.0.0.1:}7654:7654"
    environment:
      TOPOUT_PUBLIC_URL: ${TOPOUT_PUBLIC_URL:-${TOPOUT_DOMAIN:+https://${TOPOUT_DOMAIN}${TOPOUT_PATH:-}}}
      TOPOUT_TRUSTED_PROXIES: ${TOPOUT_TRUSTED_PROXIES:-${TOPOUT_DOMAIN:+10.0.0.0/8,172.16.0.0/12,192.168.0.0/16}}
    volumes:
      - data:/data
    read_only: true
    cap_drop: [ALL]
    restart: unless-stopped

  caddy:
    profiles: [https]
    image: docker.io/library/caddy:2
    depends_on: [topout]
    ports:
      - "80:80"
      - "443:443"
      - "443:443/udp"
    environment:
      TOPOUT_DOMAIN: ${TOPOUT_DOMAIN:-localhost}
      TOPOUT_PATH: ${TOPOUT_PATH:-}
      TOPOUT_UPSTREAM: topout:7654
    volumes:
      - ./Caddyfile:/etc/caddy/Caddyfile:ro,z
      - certificates:/data
    cap_drop: [ALL]
    cap_add: [NET_BIND_SERVICE]
    restart: unless-stopped

volumes:
  data:
  certificates:
