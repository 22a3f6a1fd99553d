import { reducedMotion, speed } from './preferences.ts';

// A move changes most of the screen, which is more than a slow device can render in a frame. The rest waits here.

/** Nothing that can wait is started once an input has had this much of a frame. */
const FIRST_CLAIM_MS = 0.4;
/** Nor once the waiting jobs have had this much. */
const BUDGET_MS = 0.8;
/** A device that is still behind so many frames after an input is slow, and the budget doubles with each further one. */
const PATIENT_FRAMES = 16;
const MOST_DOUBLINGS = 3;

/**
 * - `vital` must not be lost. Nothing else is done until it has been, and an input or leaving the page does it at once.
 * - `leading` is what the player is watching, and goes ahead of the rest.
 * - `small` and `large` go in the order that they were asked for. A large one has a frame to itself.
 */
export type JobKind = 'vital' | 'leading' | 'small' | 'large';

type Job = () => void;

const vital = new Map<Job, JobKind>();
const leading = new Map<Job, JobKind>();
const others = new Map<Job, JobKind>();
const QUEUES = { vital, leading, small: others, large: others };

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

function fitsThisFrame(kind: JobKind): boolean {
  return isStill() || (kind !== 'large' && performance.now() < deadline);
}

export function hasSpareTime(kind: JobKind = 'small'): boolean {
  return vital.size === 0 && fitsThisFrame(kind);
}

export function doVitalJobs(): void {
  for (const [job] of vital) {
    vital.delete(job);
    job();
  }
}

/** Call before handling an input, which has the first claim on its frame. */
export function openBudget(): void {
  if (openedAt === null && !isStill()) {
    openedAt = performance.now();
    framesBehind = 0;
    deadline = openedAt + FIRST_CLAIM_MS;
    schedule();
  }
  doVitalJobs();
}

function nextJob(): [Job, JobKind] | undefined {
  return [vital, leading, others]
    .find((queue) => queue.size > 0)
    ?.entries()
    .next().value;
}

async function work(): Promise<void> {
  const doublings = Math.min(Math.max(0, framesBehind - PATIENT_FRAMES), MOST_DOUBLINGS);
  const mustStartOne = openedAt === null || isOverdue;
  deadline = (openedAt ?? performance.now()) + BUDGET_MS * 2 ** doublings;
  let hasWorked = false;
  for (let next = nextJob(); next; next = nextJob()) {
    const [job, kind] = next;
    if (!fitsThisFrame(kind) && (hasWorked || !mustStartOne)) break;
    hasWorked = true;
    QUEUES[kind].delete(job);
    job();
    // Preact renders in a microtask, and that is most of a job's time.
    await Promise.resolve();
  }
  const isBehind = nextJob() !== undefined;
  isOverdue = isBehind && !hasWorked;
  framesBehind = isBehind ? framesBehind + 1 : 0;
  openedAt = null;
  isScheduled = false;
  if (isBehind) schedule();
}

function schedule(): void {
  if (!isScheduled) requestAnimationFrame(work);
  isScheduled = true;
}

/** Runs `job` in one of the next few frames, once however often it is asked for meanwhile. */
export function inSpareTime(job: Job, kind: JobKind = 'small'): void {
  QUEUES[kind].set(job, kind);
  schedule();
}

/** Runs `job` now if this frame has time for it. */
export function asTimeAllows(job: Job, kind: JobKind): void {
  if (hasSpareTime(kind)) job();
  else inSpareTime(job, kind);
}

// A page that is hidden, closed or reloaded has no more frames.
addEventListener('visibilitychange', doVitalJobs, { capture: true });
addEventListener('pagehide', doVitalJobs);
