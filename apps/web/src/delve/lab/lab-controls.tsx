import { useTranslate } from 'turnsmith/react';
import { useId, useState, type ReactNode } from 'react';
import { Segments } from 'turnsmith/shell';
import { MOST_WEIGHT, ROOM_NAMES, SHAPES, SIDES, type LabOptions } from './lab-options.js';

interface SliderProps {
  readonly label: string;
  readonly value: number;
  readonly min: number;
  readonly max: number;
  readonly onChange: (value: number) => void;
}

function Slider({ label, onChange, ...range }: SliderProps): ReactNode {
  const id = useId();
  return (
    <div className="lab-slider">
      <label htmlFor={id}>{label}</label>
      <span aria-hidden="true">{range.value}</span>
      <input id={id} type="range" {...range} onChange={({ target }) => onChange(target.valueAsNumber)} />
    </div>
  );
}

const IS_SEED = /^-?\d{1,15}$/;

function SeedField({ seed, onChange }: { seed: number; onChange: (seed: number) => void }): ReactNode {
  const t = useTranslate();
  const id = useId();
  const [text, setText] = useState(String(seed));
  const type = (typed: string): void => {
    setText(typed);
    if (IS_SEED.test(typed.trim())) onChange(Number(typed));
  };
  const isValid = IS_SEED.test(text.trim());
  return (
    <div className="lab-seed">
      <label htmlFor={id}>{t('Seed')}</label>
      <input
        id={id}
        className="input"
        inputMode="numeric"
        autoComplete="off"
        value={text}
        aria-invalid={!isValid}
        onChange={({ target }) => type(target.value)}
      />
      <button
        type="button"
        className="button"
        onClick={() => type(String(Math.floor(Math.random() * 1_000_000)))}
      >
        {t('Shuffle')}
      </button>
      {!isValid && (
        <p role="alert">
          {t('A seed is a whole number of up to 15 digits. This is still seed {seed}.', { seed })}
        </p>
      )}
    </div>
  );
}

interface LabControlsProps {
  readonly options: LabOptions;
  readonly onChange: (changes: Partial<LabOptions>) => void;
}

export function LabControls({ options, onChange }: LabControlsProps): ReactNode {
  const t = useTranslate();
  const sides = { min: SIDES.least, max: SIDES.most };
  return (
    <>
      <SeedField seed={options.seed} onChange={(seed) => onChange({ seed })} />
      <fieldset className="field lab-sliders">
        <legend>{t('Size')}</legend>
        <Slider
          label={t('Width')}
          value={options.width}
          {...sides}
          onChange={(width) => onChange({ width })}
        />
        <Slider
          label={t('Height')}
          value={options.height}
          {...sides}
          onChange={(height) => onChange({ height })}
        />
      </fieldset>
      <fieldset className="field lab-sliders">
        <legend>{t('Room mix')}</legend>
        {SHAPES.map((shape) => (
          <Slider
            key={shape}
            label={t(ROOM_NAMES[shape])}
            value={options.mix[shape]}
            min={0}
            max={MOST_WEIGHT}
            onChange={(weight) => onChange({ mix: { ...options.mix, [shape]: weight } })}
          />
        ))}
      </fieldset>
      <Segments
        legend={t('Connect with')}
        options={{ winding: t('Winding rooms'), corridors: t('Corridors') }}
        value={options.connection}
        onChange={(connection) => onChange({ connection })}
      />
      <Segments
        legend={t('Colour by')}
        options={{ room: t('Room'), distance: t('Distance') }}
        value={options.colouring}
        onChange={(colouring) => onChange({ colouring })}
      />
    </>
  );
}
