// Real Caddy and nginx on the loopback address, with the files in docker/ and a certificate made for the test.
import { execFile, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtemp, readFile, rm, writeFile } from "node:fs/promises";
import net from "node:net";
import { tmpdir } from "node:os";
import path from "node:path";
import { promisify } from "node:util";
import { repository, startServer } from "./server.js";

const run = promisify(execFile);

// Where docker/install-packages unpacks them.
const UNPACKED = ["caddy/usr/bin", "nginx/usr/sbin"].map((folder) => path.join(repository, "build/proxies", folder));
const PATH = [...UNPACKED, process.env.PATH].join(path.delimiter);

async function listen(server) {
  await once(server.listen(0, "127.0.0.1"), "listening");
  return server.address().port;
}

async function freePort() {
  const server = net.createServer();
  const port = await listen(server);
  await once(server.close(), "close");
  return port;
}

/** Gives a file with a key, and a certificate for `host` that signs itself. */
async function makeCertificate(folder, host) {
  const file = path.join(folder, `${host}.pem`);
  const request = `req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -subj /CN=${host}`.split(" ");
  await run("openssl", [...request, "-addext", `subjectAltName=DNS:${host}`, "-keyout", file, "-out", file]);
  return file;
}

/** Runs a program until the test `t` ends, and waits for it to log `ready`. */
async function serve(t, [command, ...args], env, ready) {
  const child = spawn(command, args, { env, stdio: ["ignore", "ignore", "pipe"] });
  const exited = once(child, "close");
  t.after(() => child.kill() && exited);
  let log = "";
  await new Promise((resolve, reject) => {
    child.stderr.on("data", (chunk) => (log += chunk).includes(ready) && resolve());
    exited.then(() => reject(new Error(`${command} stopped:\n${log}`)), reject);
  });
}

export async function caddy(t, { folder, port, subpath, certificate, byName, upstream }) {
  const env = {
    PATH,
    HOME: folder,
    TOPOUT_DOMAIN: `localhost:${port}`,
    TOPOUT_PATH: subpath,
    TOPOUT_UPSTREAM: upstream,
  };
  const adapted = await run("caddy", ["adapt", "--config", path.join(repository, "docker/Caddyfile")], { env });
  const config = JSON.parse(adapted.stdout);
  // The routes are the Caddyfile's own. All that changes is where it listens, and that it asks nobody for a certificate.
  Object.assign(config.apps.http.servers.srv0, {
    listen: [`127.0.0.1:${port}`],
    automatic_https: { disable: true },
    tls_connection_policies: [byName ? {} : { certificate_selection: { any_tag: ["test"] } }],
  });
  config.apps.tls = { certificates: { load_files: [{ certificate, key: certificate, tags: ["test"] }] } };
  const file = path.join(folder, "caddy.json");
  await writeFile(file, JSON.stringify(config));
  await serve(t, ["caddy", "run", "--config", file], env, "serving initial configuration");
}

export async function nginx(t, { folder, port, certificate, upstream }) {
  const locations = await readFile(path.join(repository, "docker/nginx.conf"), "utf8");
  const temporaries = ["client_body", "proxy", "fastcgi", "uwsgi", "scgi"].map((kind) => `${kind}_temp_path ${kind};`);
  const config = `
    daemon off; master_process off; pid nginx.pid; error_log stderr notice;
    events {}
    http {
      access_log off; ${temporaries.join(" ")}
      server {
        listen 127.0.0.1:${port} ssl; ssl_certificate ${certificate}; ssl_certificate_key ${certificate};
        ${locations.replace("127.0.0.1:7654", upstream)}
      }
    }`;
  await writeFile(path.join(folder, "nginx.conf"), config);
  await serve(t, ["nginx", "-p", folder, "-c", "nginx.conf", "-e", "stderr"], { PATH }, "event method");
}

/** Passes connections on to `port`, and keeps the first line of each. */
async function startTap(t, port) {
  const requests = [];
  const tap = net.createServer((near) => {
    const far = net.connect(port, "127.0.0.1");
    near.once("data", (chunk) => requests.push(String(chunk).split("\r\n")[0]));
    near.on("error", () => far.destroy());
    far.on("error", () => near.destroy());
    near.pipe(far).pipe(near);
  });
  t.after(() => tap.close());
  return { requests, upstream: `127.0.0.1:${await listen(tap)}` };
}

/**
 * Hosts behind `proxy`, which is `caddy` or `nginx`, until the test `t` ends. Gives the lobby's `url`, the variables
 * with which a console will `trust` it, and a count of the WebSockets that have been opened through it. Caddy shows its
 * certificate to everyone, unless it is to choose one `byName`.
 */
export async function hostBehind(t, proxy, { subpath = "/topout", certifiedHost = "localhost", byName = false } = {}) {
  const folder = await mkdtemp(path.join(tmpdir(), "topout-proxy-"));
  const [port, certificate] = await Promise.all([freePort(), makeCertificate(folder, certifiedHost)]);
  const url = `https://localhost:${port}${subpath}`;
  const args = ["--data", path.join(folder, "data"), "--public-url", url, "--trusted-proxies", "127.0.0.1"];
  const server = await startServer(t, { args });
  const { requests, upstream } = await startTap(t, server.port);
  await proxy(t, { folder, port, subpath, certificate, byName, upstream });
  t.after(() => rm(folder, { recursive: true }));
  const socketsOpened = () => requests.filter((line) => line.startsWith("GET /ws/")).length;
  return { url, trust: { SSL_CERT_FILE: certificate }, socketsOpened };
}
