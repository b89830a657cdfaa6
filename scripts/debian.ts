import { execSync } from 'node:child_process';
import { findProgram } from './programs.ts';

/** Whether Debian's packages can be installed here, which takes root and apt. */
export const canInstall = process.getuid?.() === 0 && findProgram('apt-get') !== undefined;

/** The packages whose programs are not on PATH, from a table of each program's package. */
export function missingPackages(packages: Record<string, string>): string[] {
  return Object.entries(packages).flatMap(([program, name]) => (findProgram(program) ? [] : name));
}

export function install(packages: readonly string[]): void {
  execSync(`apt-get update -qq && apt-get install -y -qq --no-install-recommends ${packages.join(' ')}`, {
    stdio: 'inherit',
    env: { ...process.env, DEBIAN_FRONTEND: 'noninteractive' },
  });
}
