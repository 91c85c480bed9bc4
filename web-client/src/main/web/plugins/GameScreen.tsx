import type { ComponentChildren } from "preact";
import { useContext, useErrorBoundary } from "preact/hooks";
import { FormProblem, Loading } from "../ui";
import { PlainScreen } from "./PlainScreen";
import { Players } from "./players";
import type { Screen, ScreenProps } from "./useScreen";

interface GameScreenProps extends Omit<ScreenProps, "players"> {
  screen: Screen | undefined;
}

/** A game's own screen, or the plain one if it has none that works. */
export function GameScreen({ screen, ...props }: GameScreenProps) {
  const players = useContext(Players).map(({ seat, name }) => ({ seat, name }));
  if (!screen) return <Loading />;
  const { Component, failed, fail } = screen;
  if (Component) {
    return (
      <Boundary onError={fail}>
        <Component {...props} players={players} />
      </Boundary>
    );
  }
  return (
    <>
      {failed && (
        <FormProblem text="This game's own screen did not work, so here is a plain one." />
      )}
      <PlainScreen {...props} players={players} />
    </>
  );
}

function Boundary(props: { onError(cause: unknown): void; children: ComponentChildren }) {
  const [error] = useErrorBoundary(props.onError);
  return error ? null : props.children;
}
