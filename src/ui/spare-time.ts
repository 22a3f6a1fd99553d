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
function isStill(): boolean {
  return !Number.isFinite(speed.peek()) || reducedMotion.peek() || document.hidden;
}

export function hasSpareTime(): boolean {
  return isStill() || performance.now() < deadline;
}

/** Call before handling an input, which has the first claim on its frame. */
export function openBudget(): void {
  if (isBudgetOpen || isStill()) return;
  deadline = performance.now() + BUDGET_MS;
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

const urgentJobs = new Set<() => void>();

function doUrgentJobs(): void {
  if (urgentJobs.size > 0) openBudget();
  for (const job of urgentJobs) {
    urgentJobs.delete(job);
    job();
  }
}

/** For a job that must not be lost. It lets a full frame be painted first, but waits for nothing else. */
export function rightAfterThisFrame(job: () => void): void {
  urgentJobs.add(job);
  if (hasSpareTime()) doUrgentJobs();
  else setTimeout(doUrgentJobs);
}

// A page that is closed or reloaded runs no more timers.
addEventListener('pagehide', doUrgentJobs);
