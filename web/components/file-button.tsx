import type { ComponentChildren, JSX } from 'preact';

interface FileButtonProps {
  onFiles(files: File[]): void;
  children: ComponentChildren;
  multiple?: boolean;
  accept?: string;
  class?: string;
}

/** Renders a button that opens the file picker. */
export function FileButton({
  onFiles,
  children,
  multiple,
  accept,
  class: className = '',
}: FileButtonProps): JSX.Element {
  return (
    <label class={`button ${className}`}>
      {children}
      <input
        type="file"
        class="visually-hidden"
        multiple={multiple}
        accept={accept}
        onChange={({ currentTarget: input }) => {
          const files = [...(input.files ?? [])];
          // Cleared so that picking the same file again fires another change event.
          input.value = '';
          if (files.length > 0) onFiles(files);
        }}
      />
    </label>
  );
}
