import { useEffect, useState } from "preact/hooks";

const SHOWN_MS = 15_000;

/** Nobody touches a projector, so what does not fit takes turns. */
export function usePage<T>(all: T[], size: number): T[] {
  const [turns, setTurns] = useState(0);
  useEffect(() => {
    const timer = setInterval(() => setTurns((n) => n + 1), SHOWN_MS);
    return () => clearInterval(timer);
  }, []);
  const page = turns % Math.max(1, Math.ceil(all.length / size));
  return all.slice(page * size, (page + 1) * size);
}
