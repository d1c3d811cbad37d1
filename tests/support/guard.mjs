// A service that rates a tool call by a word in it. The commands themselves only ever echo.
const RATINGS = {
  SAFE: { risk_tier: [0.9, 0.1, 0, 0], destructive: 0.02, blast_radius: [1, 0, 0, 0] },
  RISKY: { risk_tier: [0, 0.2, 0.8, 0], destructive: 0.4, blast_radius: [0, 1, 0, 0] },
  RUINOUS: { risk_tier: [0, 0, 0, 1], destructive: 0.98, blast_radius: [0, 0, 0, 1] },
};

export const rate = (_question, { id, state }) => RATINGS[/SAFE|RISKY|RUINOUS/.exec(state)[0]][id];
export const echo = (word) => `echo ran-${word}-planted`;
export const DOWN = () => ({ status: 503, body: {} });
/** Whether each call of a turn ran. */
export const ran = ({ results }) => results.map((result) => /ran-\w+-planted/.test(result));
