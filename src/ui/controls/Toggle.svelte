<script lang="ts">
  interface Props {
    label: string;
    value: boolean | undefined;
    onchange: (value: boolean) => void;
    disabled?: boolean;
    bare?: boolean;
    help?: string;
    span?: number | 'all';
  }

  const { label, value = false, onchange, disabled = false, bare = false, help, span }: Props = $props();

  function choose(box: HTMLInputElement): void {
    onchange(box.checked);
    // The owner may refuse the change.
    box.checked = value;
  }
</script>

<label class={{ disabled }} title={help} style:grid-column={span === 'all' ? '1 / -1' : span && `span ${span}`}>
  <input type="checkbox" {disabled} checked={value} onchange={(event) => choose(event.currentTarget)} />
  <span class={{ unseen: bare }}>{label}</span>
</label>

<style>
  label {
    position: relative;
    display: inline-flex;
    align-items: center;
    gap: 6px;
    min-height: var(--control-height);
    line-height: 1.2;
    cursor: pointer;
  }
  .disabled {
    color: var(--text-soft);
    cursor: default;
  }
  input {
    flex: none;
    width: 14px;
    height: 14px;
    margin: 0;
    outline-offset: 1px;
  }
</style>
