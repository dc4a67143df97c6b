// In the viewer's own time zone, from Unix seconds.

function formatter(options: Intl.DateTimeFormatOptions): (seconds: number) => string {
  const format = new Intl.DateTimeFormat("en-GB", options);
  return (seconds) => format.format(seconds * 1000);
}

export const dateAndTime = formatter({ dateStyle: "medium", timeStyle: "short" });

export const dayOf = formatter({ dateStyle: "full" });

export const timeOfDay = formatter({ timeStyle: "short" });
