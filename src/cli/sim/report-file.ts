import { access, constants, writeFile } from 'node:fs/promises';
import { dirname } from 'node:path';
import type { Findings } from '../../lab/sim/results.ts';
import { systemReason, UserError } from '../input.ts';

function refuse(file: string, error: unknown): never {
  throw new UserError(`${file}: cannot write the report: ${systemReason(error)}`);
}

/** Before any play, so that a slip costs neither an hour of runs nor the shard file that `--report` swallowed. */
export async function checkReportFile(file: string): Promise<void> {
  if (!/\.html?$/i.test(file)) throw new UserError(`${file}: the name of a report must end in .html`);
  await access(dirname(file), constants.W_OK).catch((error) => refuse(file, error));
}

export async function writeReport(file: string, findings: Findings): Promise<void> {
  const { reportOf } = await import('./report/page.tsx');
  await writeFile(file, reportOf(findings)).catch((error) => refuse(file, error));
}
