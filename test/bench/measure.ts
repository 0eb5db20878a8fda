import { readdirSync, readFileSync } from 'node:fs';
import pty from '@lydell/node-pty';
import { binary, environment } from '../support/binary.js';

export const median = (values) => values.toSorted((a, b) => a - b)[values.length >> 1];
export const sum = (values) => values.reduce((total, value) => total + value, 0);
export const times = (count, measure) => Array.from({ length: count }, (_, index) => measure(index));

export function report(name, value, target = '') {
  console.log(`  ${name.padEnd(50)}${value.padEnd(46)}${target}`);
}

export function ratio(value, baseline, unit) {
  const figure = (number) => (number >= 100 ? Math.round(number) : number.toPrecision(3));
  return `${(value / baseline).toPrecision(3)}x (${figure(value)} against ${figure(baseline)} ${unit})`;
}

export function elapsedMs(work) {
  const start = performance.now();
  work();
  return performance.now() - start;
}

/** Counts the compiler's and the collector's threads too. */
export function cpuMs(work) {
  const start = process.cpuUsage();
  work();
  const { user, system } = process.cpuUsage(start);
  return (user + system) / 1000;
}

/** Another process's CPU time, on all its threads. It needs Linux, as the next two do. */
export function cpuMsOf(pid) {
  const nanoseconds = readdirSync(`/proc/${pid}/task`).map((task) =>
    Number.parseInt(readFileSync(`/proc/${pid}/task/${task}/schedstat`, 'utf8'), 10),
  );
  return sum(nanoseconds) / 1e6;
}

const statusField = (pid, name) =>
  Number(new RegExp(`^${name}:\\s+(\\d+)`, 'm').exec(readFileSync(`/proc/${pid}/status`, 'utf8'))[1]);
export const peakMegabytesOf = (pid) => statusField(pid, 'VmHWM') / 1024;
export const wakeUpsOf = (pid) => statusField(pid, 'voluntary_ctxt_switches');

/** From starting Node on a pseudo-terminal until `marker` is written. */
export function timeUntilOutput({ args, home, marker, env, answer }) {
  return new Promise((resolve) => {
    const start = performance.now();
    const child = pty.spawn(process.execPath, args, { cols: 80, rows: 24, env: environment(home, env) });
    let output = '';
    let elapsed = 0;
    child.onData((data) => {
      if (answer && output === '') child.write(answer);
      output += data;
      if (elapsed > 0 || !output.includes(marker)) return;
      elapsed = performance.now() - start;
      child.kill('SIGKILL');
    });
    child.onExit(() => resolve(elapsed));
  });
}

export const firstFrame = (home, ...args) => ({ args: [binary, ...args], home, marker: 'quit' });

/** Starts each program in turn, over and over, and returns their median times. */
export async function startInTurn(...programs) {
  const samples = programs.map(() => []);
  for (let round = 0; round < 41; round++) {
    for (const [index, program] of programs.entries()) samples[index].push(await timeUntilOutput(program));
  }
  return samples.map(median);
}
