import bodyFont from '@fontsource/alegreya-sans/files/alegreya-sans-latin-500-normal.woff2?inline';
import displayFont from '@fontsource/cinzel/files/cinzel-latin-700-normal.woff2?inline';
import type { JSX } from 'preact';
import { renderToString } from 'preact-render-to-string';
import { formatNumber } from '../../../game/index.ts';
import type { Findings } from '../../../lab/sim/results.ts';
import * as words from '../wording.ts';
import { contendersOf } from './contenders.ts';
import { PALETTE_CSS } from './palette.ts';
import reportStyles from './report.css?inline';
import { Difficulty, Fights, Outcomes, Relics } from './sections.tsx';

const STYLES = [
  `@font-face{font-family:Cinzel;font-weight:700;src:url(${displayFont})}`,
  `@font-face{font-family:"Alegreya Sans";src:url(${bodyFont})}`,
  PALETTE_CSS,
  reportStyles,
].join('\n');

/** The page can neither run nor fetch anything, whatever a seed or a merged file holds. */
const POLICY = "default-src 'none'; style-src 'unsafe-inline'; font-src data:";

function Headlines({ findings }: { findings: Findings }): JSX.Element {
  const { winRate, meanLevel, beatFloor, fightTurns, commands, wins } = findings;
  const range = winRate && `${words.percent(winRate.low)} to ${words.percent(winRate.high)}`;
  const headlines = [
    ['Win rate', words.figure(winRate?.value ?? null, words.percent), range],
    ['Mean level', words.figure(meanLevel), `${formatNumber(wins)} won`],
    ['Beat floor 1', words.figure(beatFloor[0], words.percent), 'of runs'],
    ['Common fight', words.figure(fightTurns), 'turns, median'],
    ['Commands', formatNumber(commands), 'submitted'],
  ];
  return (
    <dl class="headlines">
      {headlines.map(([name, value, note]) => (
        <div key={name}>
          <dt>{name}</dt>
          <dd>{value}</dd>
          <dd>{note}</dd>
        </div>
      ))}
    </dl>
  );
}

function Page({ findings }: { findings: Findings }): JSX.Element {
  const { study, rules, checksum } = findings;
  const props = { findings, contenders: contendersOf(findings) };
  return (
    <html lang="en">
      <head>
        <meta charset="utf-8" />
        <meta name="viewport" content="width=device-width, initial-scale=1" />
        <meta http-equiv="Content-Security-Policy" content={POLICY} />
        <title>Agimat balance report: {study.setup.bot}</title>
        <style dangerouslySetInnerHTML={{ __html: STYLES }} />
      </head>
      <body>
        <header>
          <h1>Agimat balance report</h1>
          <p>{words.describeSetup(study.setup)}</p>
          <p>
            {words.describeRuns(findings)} from the seed <code>{study.seed}</code>
          </p>
          <Headlines findings={findings} />
        </header>
        <main>
          <Outcomes {...props} />
          <Fights {...props} />
          <Difficulty {...props} />
          <Relics {...props} />
        </main>
        <footer>
          Every run was played by a bot. Ranges are 95% confidence intervals. Rules <code>{rules}</code>, checksum{' '}
          <code>{checksum}</code>.
        </footer>
      </body>
    </html>
  );
}

/** One HTML file, with its charts, styles and fonts inside it. */
export function reportOf(findings: Findings): string {
  return `<!doctype html>\n${renderToString(<Page findings={findings} />)}\n`;
}
