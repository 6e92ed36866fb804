/** Prints a check's outcome, and fails the process if it found problems. */
export function report(check: string, problems: string[]): void {
  for (const problem of problems) console.error(problem);
  console.log(`${check}: ${problems.length === 0 ? 'ok' : `${problems.length} problems`}`);
  if (problems.length > 0) process.exitCode = 1;
}
