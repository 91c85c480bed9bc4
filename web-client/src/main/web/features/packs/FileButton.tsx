import type { ComponentChildren } from "preact";
import { useRef } from "preact/hooks";
import { Button, type IconName } from "../../ui";

interface FileButtonProps {
  icon: IconName;
  kind?: "primary";
  accept?: string;
  multiple?: boolean;
  busy: boolean;
  onChoose(files: File[]): void;
  children: ComponentChildren;
}

/** A button that asks for files. The same file can be chosen again, once it has been put right. */
export function FileButton({ accept, multiple, busy, onChoose, ...button }: FileButtonProps) {
  const input = useRef<HTMLInputElement>(null);
  return (
    <>
      <Button {...button} aria-busy={busy} onClick={() => busy || input.current?.click()} />
      <input
        ref={input}
        type="file"
        hidden
        accept={accept}
        multiple={multiple}
        onChange={({ currentTarget }) => {
          onChoose([...(currentTarget.files ?? [])]);
          currentTarget.value = "";
        }}
      />
    </>
  );
}
