import { reducedMotion, speed } from './preferences.ts';

// A move changes most of the screen, which is more than a slow device can render in a frame. The rest waits here.

/** Nothing that can wait is started once the interface has had this much of a frame. */
const BUDGET_MS = 0.6;

const jobs = new Set<() => void>();
let deadline = 0;
let isBudgetOpen = false;
let isScheduled = false;
/** The last frame had time for no job. Input in every frame, as from a held key, must not put them off for good. */
let isOverdue = false;

/** With nothing moving there are no frames to keep smooth, and a picture that came in parts would be noticed. */
export function hasSpareTime(): boolean {
  return !Number.isFinite(speed.peek()) || reducedMotion.peek() || document.hidden || performance.now() < deadline;
}

/** Call before handling an input, which has the first claim on its frame. */
export function openBudget(): void {
  if (!isBudgetOpen) deadline = performance.now() + BUDGET_MS;
  isBudgetOpen = true;
  schedule();
}

async function work(): Promise<void> {
  openBudget();
  let hasWorked = false;
  for (const job of jobs) {
    if (!hasSpareTime() && (hasWorked || !isOverdue)) break;
    hasWorked = true;
    jobs.delete(job);
    job();
    // Preact renders in a microtask, and that is most of a job's time.
    await Promise.resolve();
  }
  isOverdue = !hasWorked && jobs.size > 0;
  isBudgetOpen = false;
  isScheduled = false;
  if (jobs.size > 0) schedule();
}

function schedule(): void {
  if (!isScheduled) requestAnimationFrame(work);
  isScheduled = true;
}

/** Runs `job` in one of the next few frames, once however often it is asked for meanwhile. */
export function inSpareTime(job: () => void): void {
  jobs.add(job);
  schedule();
}
