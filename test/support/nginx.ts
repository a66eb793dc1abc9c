import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { vi } from 'vitest';
import { findProgram } from './programs.ts';

interface Proxy {
  port: number;
  /** The ports of the gateways, which get requests in turn. */
  gateways: number[];
  /** A sub-path such as `/gw/`, which nginx takes off. */
  prefix?: string;
}

/** A real nginx on loopback, with the settings that the manual gives. Resolves to the way to stop it. */
export async function startNginx({ port, gateways, prefix = '/' }: Proxy) {
  const dir = mkdtempSync(join(tmpdir(), 'toolyard-nginx-'));
  const temporary = ['client_body', 'proxy', 'fastcgi', 'uwsgi', 'scgi'].map(
    (kind) => `${kind}_temp_path ${dir}/${kind};`,
  );
  const config = `
    daemon off; master_process off; pid ${dir}/pid; events {}
    http {
      access_log off; ${temporary.join(' ')}
      upstream toolyard { ${gateways.map((each) => `server 127.0.0.1:${each};`).join(' ')} keepalive 64; }
      server {
        listen 127.0.0.1:${port};
        client_max_body_size 16m;
        location = /nginx-is-up { return 204; }
        location ${prefix} {
          proxy_pass http://toolyard/;
          proxy_http_version 1.1;
          proxy_set_header Connection "";
          proxy_set_header Host $http_host;
          proxy_set_header X-Forwarded-For $remote_addr;
        }
      }
    }`;
  writeFileSync(join(dir, 'nginx.conf'), config);
  const nginx = spawn(findProgram('nginx'), ['-e', 'stderr', '-c', join(dir, 'nginx.conf')], { stdio: 'ignore' });
  const exited = once(nginx, 'exit');
  await vi.waitFor(() => fetch(`http://127.0.0.1:${port}/nginx-is-up`), { timeout: 20_000 });
  return async () => {
    nginx.kill('SIGTERM');
    await exited;
    rmSync(dir, { recursive: true, force: true });
  };
}
