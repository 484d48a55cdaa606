import { scatter, times } from "../../map/art/paint.tsx";
import { Glow, Wash } from "./light.tsx";

const NIGHT = "#0d0a22";

/** A row of house fronts that runs from the left edge towards the square. */
function Houses({ colours, seed }: { colours: string[]; seed: number }) {
  return (
    <>
      {colours.map((colour, at) => {
        const [x, scale] = [[0, 1], [58, 0.66], [96, 0.44]][at];
        const lit = (pane: number) => scatter(seed + at * 5 + pane) > 0.4 ? "#ffc861" : "#151233";
        return (
          <g key={at} transform={`translate(${x} ${108 + scale * 44}) scale(${scale})`}>
            <Wash d="M0-150 58-108V-15L0 0z" colours={["#191238", colour]} />
            <path d="M0-153 59-110v5L0-146zM0-69 58-60v2L0-66z" fill={NIGHT} />
            <path d="M8-122l13 7v36L8-82z" fill={lit(1)} />
            <path d="M35-107l11 6v28l-11-3z" fill={lit(2)} />
            <path
              d="M14.5-119v38M40.5-104v30M5-94l19 6v12L5-80zM9-93v14m10-11v13M32-86l17 5v10l-17-4zM36-85v11m9-8v10"
              fill="none"
              stroke={NIGHT}
              stroke-width="1.2"
            />
            <path d="M8-2v-42q8-17 16 0v38z" fill={NIGHT} />
            <path d="M35-49l13 1v22l-13 2z" fill={lit(3)} />
            <path d="M39.5-49v25M44-48v23" stroke={NIGHT} />
          </g>
        );
      })}
    </>
  );
}

export function Street() {
  return (
    <>
      <Wash colours={["#0b0c30", "#3b2a72", "#c2508a", "#c2508a"]} />
      {times(
        40,
        (at) => (
          <circle
            key={at}
            cx={60 + scatter(at) * 200}
            cy={scatter(at + 50) * 60}
            r=".4"
            fill="#fff"
          />
        ),
      )}
      <Glow x={186} y={32} r={42} colour="#d8dcff88" />
      <circle cx="186" cy="32" r="11" fill="#f6f2dc" />
      <path d="M150 41q14-5 26-2 16-3 40 3zM112 24q16-5 40 0z" fill="#2f2566" />
      <path
        d="M110 128V98h22V68h2V56l5-9v-5h1v5l5 9v12h2v18l13-9 13 9V68h2V56l5-9v-5h1v5l5 9v12h2v30h22v30z"
        fill="#211748"
      />
      <path
        d="M137.5 66v-6q2-4 4 0v6zM178.5 66v-6q2-4 4 0v6zM160 88a3.5 3.5 0 1 0 .1 0M155 124v-13q5-9 10 0v13z"
        fill="#f0a04b"
      />
      <Wash d="M0 124h320v56H0z" colours={["#4a3070", "#0f0b26"]} />
      {times(90, (at) => {
        const near = scatter(at + 9);
        return (
          <ellipse
            key={at}
            cx={160 + (scatter(at + 200) - 0.5) * (70 + near * 280)}
            cy={127 + near * 53}
            rx={1.5 + near * 4}
            ry={0.3 + near}
            fill="#a58ad8"
            opacity=".16"
          />
        );
      })}
      <path d="M0 152l122-25h8L0 172zM320 152l-122-25h-8l130 45z" fill="#2b2050" />
      <Houses colours={["#a8405a", "#2a7a80", "#a8703c"]} seed={2} />
      <g transform="matrix(-1 0 0 1 320 0)">
        <Houses colours={["#27628f", "#a85a38", "#6a4090"]} seed={11} />
      </g>
      <path
        d="M58 48q100 34 204 0M96 78q64 14 128 0"
        fill="none"
        stroke={NIGHT}
        stroke-width=".5"
      />
      <Glow x={250} y={78} r={36} colour="#ff3d8199" />
      <rect x="243" y="58" width="14" height="40" rx="2" fill={NIGHT} stroke="#ff7fb0" />
      <path
        d="M246 64h8l-4 7zM250 71v6m-3 0h6M250 82l1.2 3.5h3.5l-2.8 2.3 1 3.6-2.9-2.2-2.9 2.2 1-3.6-2.8-2.3h3.5z"
        fill="none"
        stroke="#7ff5e8"
        stroke-width=".8"
      />
      <Glow x={246} y={156} r={34} flat={0.35} colour="#ff3d8155" />
      <Wash d="M84 68h8l30 84H54z" colours={["#ffe6a066", "#ffe6a000"]} />
      <Glow x={88} y={150} r={46} flat={0.25} colour="#ffd27a88" />
      <Glow x={88} y={64} r={30} colour="#ffd27a" />
      <path d="M83 59h10l-2 10h-6z" fill="#fff6d2" />
      <path d="M81 59l7-6 7 6zM84 69h8l-3 4v62l2 3v11h-6v-11l2-3V73z" fill={NIGHT} />
      <g transform="translate(196 143)">
        <Glow x={0} y={2} r={32} flat={0.2} colour="#000" />
        <path d="M-19 2v-15l4-3 3-9q12-4 24 0l3 9 4 3V2h-6v-4h-26v4z" fill="#141030" />
        <path d="M-12-16l2-7q10-3 20 0l2 7z" fill="#6a58a8" />
        <path d="M-19-5h38v2h-38zM-7-11H7v4H-7z" fill="#8f86b8" />
        {[-14, 14].map((x) => <Glow key={x} x={x} y={-10} r={7} colour="#fff2b8" />)}
      </g>
    </>
  );
}
