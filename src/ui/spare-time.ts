import { reducedMotion, speed } from './preferences.ts';

// A move changes most of the screen, which is more than a slow device can render in a frame. The rest waits here.

/** Nothing that can wait is started once an input or a timer has had this much of a frame. */
const FIRST_CLAIM_MS = 0.6;
/** Nor once the waiting jobs have had this much. */
const BUDGET_MS = 0.8;
/** A device that is still behind after so many frames is slow, and the budget doubles with each further one. */
const PATIENT_FRAMES = 14;
const MOST_DOUBLINGS = 3;

/** A large job is not started after others, so that it has a frame to itself. */
export type JobSize = 'small' | 'large';

const jobs = new Map<() => void, JobSize>();
let openedAt: number | null = null;
let deadline = 0;
let framesBehind = 0;
let isScheduled = false;
/** The last frame had time for no job. Input in every frame, as from a held key, must not put them off for good. */
let isOverdue = false;

/** With nothing moving there are no frames to keep smooth, and a picture that came in parts would be noticed. */
function isStill(): boolean {
  return !Number.isFinite(speed.peek()) || reducedMotion.peek() || document.hidden;
}

export function hasSpareTime(size: JobSize = 'small'): boolean {
  return isStill() || (size === 'small' && performance.now() < deadline);
}

/** Call before handling an input, which has the first claim on its frame. */
export function openBudget(): void {
  if (openedAt !== null || isStill()) return;
  openedAt = performance.now();
  deadline = openedAt + FIRST_CLAIM_MS;
  schedule();
}

async function work(): Promise<void> {
  const doublings = Math.min(Math.max(0, framesBehind - PATIENT_FRAMES), MOST_DOUBLINGS);
  openedAt ??= performance.now();
  deadline = openedAt + BUDGET_MS * 2 ** doublings;
  let hasWorked = false;
  for (const [job, size] of jobs) {
    const mayStart = hasWorked ? hasSpareTime(size) : hasSpareTime() || isOverdue;
    if (!mayStart) break;
    hasWorked = true;
    jobs.delete(job);
    job();
    // Preact renders in a microtask, and that is most of a job's time.
    await Promise.resolve();
  }
  isOverdue = !hasWorked && jobs.size > 0;
  framesBehind = jobs.size > 0 ? framesBehind + 1 : 0;
  openedAt = null;
  isScheduled = false;
  if (jobs.size > 0) schedule();
}

function schedule(): void {
  if (!isScheduled) requestAnimationFrame(work);
  isScheduled = true;
}

/** Runs `job` in one of the next few frames, once however often it is asked for meanwhile. */
export function inSpareTime(job: () => void, size: JobSize = 'small'): void {
  jobs.set(job, size);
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
