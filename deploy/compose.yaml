# Parlor behind Caddy, with HTTPS. Point a name at this machine, and then in this folder:
#   echo SITE_NAME=games.example.com > .env
#   docker compose up --detach --build
name: parlor

services:
  parlor:
    build: ..
    restart: unless-stopped
    environment:
      PARLOR_PUBLIC_URL: https://${SITE_NAME:?Set SITE_NAME to the name of the site}
      # Docker picks the inner network's range, and only Caddy shares that network.
      PARLOR_TRUSTED_PROXY: 10.0.0.0/8,172.16.0.0/12,192.168.0.0/16
      # For mail, put both in .env.
      PARLOR_SMTP_URL:
      PARLOR_MAIL_FROM:
    networks: [inner, outbound]
    volumes: [data:/data]
    read_only: true
    # Netty loads its native library from here.
    tmpfs: ["/tmp:exec"]
    cap_drop: [ALL]
    security_opt: ["no-new-privileges:true"]
    ulimits:
      nofile: 65536
    stop_grace_period: 30s
    logging: &bounded-log
      driver: local

  caddy:
    image: caddy:2
    restart: unless-stopped
    depends_on: [parlor]
    environment:
      SITE_NAME: ${SITE_NAME}
      SITE_UPSTREAM: parlor:8080
    networks: [outer, inner]
    ports: ["80:80", "443:443", "443:443/udp"]
    volumes:
      - ./Caddyfile:/etc/caddy/Caddyfile:ro
      - certificates:/data
    logging: *bounded-log

networks:
  outer:
    # Without this, everyone who comes over IPv6 seems to have Docker's own address.
    enable_ipv6: true
    # Docker before 27 has no IPv6 range to pick from. This is a random private one (RFC 4193).
    ipam:
      config:
        - subnet: fd6b:9c1e:47d2::/64
  inner:
    internal: true
  # Parlor's own way to push services and a mail server. No port is published on it.
  outbound:

volumes:
  data:
  certificates:
