// What rows are made of. A trial gives named figures, and a line of the table shows one of them.

/** A line that is also given a `yardstick`, the name of another trial, is judged by the ratio of the two. */
export const line = (label, unit, trial, figure, target) => ({ label, unit, trial, figure, target });

export const under = (limit) => ({ text: `< ${limit}`, holds: (value) => value < limit });
export const atMost = (limit) => ({ text: `<= ${limit}`, holds: (value) => value <= limit });
export const atLeast = (limit) => ({ text: `>= ${limit}`, holds: (value) => value >= limit });

/** Marks a trial that is not worth repeating. */
export const once = (trial) => Object.assign(trial, { once: true });
