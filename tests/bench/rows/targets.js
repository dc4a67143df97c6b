// What a line of the table is held to. A line with a yardstick is judged by its ratio, and any other by its value.

export const under = (limit) => ({ text: `< ${limit}`, holds: (value) => value < limit });
export const atMost = (limit) => ({ text: `<= ${limit}`, holds: (value) => value <= limit });
export const atLeast = (limit) => ({ text: `>= ${limit}`, holds: (value) => value >= limit });
