import type { VNode } from "preact";
import type { PlayerView } from "../../protocol";
import { teamNumbers } from "../../common/SettingsFields";
import type { Session } from "../session/session";

interface Props {
  session: Session;
  player: PlayerView;
  disabled: boolean;
}

interface Assignment {
  field: "team" | "send_percent" | "receive_percent";
  label: string;
  values: readonly number[];
  describe: (value: number) => string;
}

const percentages = [0, 25, 50, 75, 100, 125, 150, 200, 300, 400];

function Choice({ session, player, disabled, field, label, values, describe }: Props & Assignment): VNode {
  // A console can set any percentage.
  const options = [...new Set([...values, player[field]])].sort((a, b) => a - b);
  return (
    <select
      aria-label={label}
      value={player[field]}
      disabled={disabled}
      onChange={(event) =>
        session.send({ type: "assign", name: player.name, [field]: Number(event.currentTarget.value) })
      }
    >
      {options.map((value) => (
        <option key={value} value={value}>
          {describe(value)}
        </option>
      ))}
    </select>
  );
}

export function TeamChoice(props: Props): VNode {
  const describe = (team: number) => (team === 0 ? "No team" : `Team ${team}`);
  const label = `${props.player.name}'s team`;
  const dealt = props.session.model.room?.settings.teams ?? 0;
  const values = dealt > 0 ? teamNumbers.slice(0, dealt) : [0, ...teamNumbers];
  return <Choice {...props} field="team" label={label} values={values} describe={describe} />;
}

export function HandicapChoices(props: Props): VNode {
  const choice = (field: Assignment["field"], verb: string) => (
    <Choice
      {...props}
      field={field}
      label={`Garbage that ${props.player.name} ${verb}`}
      values={percentages}
      describe={(percent) => `${verb} ${percent}%`}
    />
  );
  return (
    <>
      {choice("send_percent", "sends")}
      {choice("receive_percent", "takes")}
    </>
  );
}
