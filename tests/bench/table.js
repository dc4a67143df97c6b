// Turns the figures of repeated trials into a table of medians.

export function median(values) {
  const sorted = values.toSorted((a, b) => a - b);
  return (sorted[(sorted.length - 1) >> 1] + sorted[sorted.length >> 1]) / 2;
}

export const rounded = (value) => Number(value).toLocaleString("en", { maximumSignificantDigits: 3 });

/** `results` holds, by trial, the figures of each repeat, or the error that ended it. */
export function judge({ label, unit, trial, figure, scale = 1, yardstick, target }, results) {
  const medianOf = (name) => {
    const values = results[name].map((figures) => figures[figure]);
    return values.every((value) => typeof value === "number") ? scale * median(values) : NaN;
  };
  const value = medianOf(trial);
  const other = yardstick && medianOf(yardstick);
  const judged = yardstick ? value / other : value;
  if (Number.isNaN(judged)) return { label, verdict: "FAILED" };
  const underServed = [trial, yardstick].some((name) => results[name]?.some((figures) => figures.underServed));
  const verdict = target && (target.holds(judged) ? "holds" : "MISSED");
  return {
    label,
    measured: `${rounded(value)} ${unit}`,
    yardstick: yardstick && `${rounded(other)} ${unit}, ${yardstick}`,
    ratio: yardstick && `${judged.toFixed(2)}x`,
    target: target && `${target.text}${yardstick ? "x" : ` ${unit}`}`,
    verdict: underServed ? "VOID: too few inputs were served" : verdict,
  };
}

export function tableOf(lines) {
  const columns = {
    row: "Row",
    label: "",
    measured: "Measured",
    yardstick: "Yardstick",
    ratio: "Ratio",
    target: "Target",
    verdict: "",
  };
  const cells = [columns, ...lines].map((line) => Object.keys(columns).map((column) => line[column] ?? ""));
  const widths = cells[0].map((_, column) => Math.max(...cells.map((line) => line[column].length)));
  return cells
    .map((line) =>
      line
        .map((cell, column) => cell.padEnd(widths[column]))
        .join("  ")
        .trimEnd(),
    )
    .join("\n");
}
