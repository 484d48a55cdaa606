import { scatter, times } from "../../map/art/paint.tsx";
import { Glow, Wash } from "./light.tsx";

interface StandProps {
  count: number;
  width: number;
  /** Where the stalks meet the ground. */
  foot: number;
  /** Half the width of the gap that they leave for the path. */
  gap: number;
  colour: string;
}

function Stand({ count, width, foot, gap, colour }: StandProps) {
  return (
    <g fill={colour}>
      {times(count, (at) => {
        const seed = at + foot * 3;
        const away = gap + (at + scatter(seed) * 1.5) / count * (165 - gap);
        const lean = (scatter(seed + 1) - 0.5) * 9;
        return (
          <g
            key={at}
            transform={`translate(${160 + (at % 2 ? away : -away)} ${foot}) rotate(${lean})`}
          >
            <path
              d="M0 0v-200"
              stroke={colour}
              stroke-width={width}
              stroke-dasharray={`${12 + width * 3 + scatter(seed) * 6} .7`}
            />
            {times(9, (leaf) => (
              <path
                key={leaf}
                transform={`translate(0 ${
                  -foot * (0.5 + scatter(seed + Math.floor(leaf / 3) * 7) * 0.5)
                }) rotate(${(Math.floor(leaf / 3) % 2 ? 125 : 5) + leaf % 3 * 24}) scale(${
                  0.5 + width / 7
                })`}
                d="M0 0h5q6-3 17 0-11 2.5-17 .3z"
              />
            ))}
          </g>
        );
      })}
    </g>
  );
}

export function Bamboo() {
  return (
    <>
      <Wash colours={["#9fc48f", "#e6eec4", "#8fb58a"]} />
      <Glow x={160} y={70} r={100} colour="#fffbe0" />
      <Stand count={30} width={1.5} foot={122} gap={12} colour="#a9c79c" />
      <Wash d="M0 120q160-8 320 0v60H0z" colours={["#b5cc9c", "#1f3d2c"]} />
      <Wash
        d="M156 116q18 8-4 20-30 16-36 44h92q-30-22-26-42 4-14-19-22z"
        colours={["#f3eec8", "#8f8a62"]}
      />
      <Stand count={18} width={2.8} foot={134} gap={34} colour="#679a70" />
      <Glow x={160} y={126} r={190} flat={0.1} colour="#f6fae0cc" />
      {[110, 160, 196].map((x) => (
        <Wash key={x} d={`M${x + 50} 0h14l-56 160h-30z`} colours={["#fffbe066", "#fffbe000"]} />
      ))}
      <g transform="translate(204 148)">
        <Glow x={0} y={0} r={18} flat={0.2} colour="#0008" />
        <path
          d="M-8 0l2-4h3v-13l-5-3v-2h3v-9h10v9h3v2l-5 3v13h3l2 4zM-12-32q9 0 11-8l1-3 1 3q2 8 11 8l-3 2H-9z"
          fill="#3f4f48"
        />
        <Glow x={0} y={-26} r={14} colour="#ffc861aa" />
        <path d="M-2.5-29h5v6h-5z" fill="#ffe3a0" />
      </g>
      <Stand count={10} width={4.6} foot={158} gap={66} colour="#35684a" />
      <Stand count={4} width={8} foot={186} gap={112} colour="#14301f" />
      {times(
        12,
        (at) => (
          <path
            key={at}
            transform={`translate(${90 + scatter(at) * 140} ${
              20 + scatter(at + 30) * 110
            }) rotate(${at * 47})`}
            d="M0 0q3-1.5 7 0-4 1.3-7 0"
            fill="#4f8452"
          />
        ),
      )}
    </>
  );
}
