//! `publish init`

use std::path::PathBuf;

use super::{Console, Outcome};
use crate::files;
use crate::locale::Locale;
use crate::pipeline::Project;
use crate::problem::Problem;
use crate::volume::{Lock, Sequel, Spec, starter};

/// Write a starter spec, or the next volume or language of a series
#[derive(clap::Args)]
#[command(after_help = "Examples:
  publish init
  publish init --from volume1.toml
  publish init tome1.toml --from volume1.toml --language fr")]
pub struct Args {
    /// The spec to write [default: volume1.toml, or the name that follows that of --from]
    file: Option<PathBuf>,
    /// Take the look and the sections of this spec, but not its puzzles or its ISBN
    #[arg(long, value_name = "SPEC")]
    from: Option<PathBuf>,
    /// The language of the book: en, fr, de, es or it
    #[arg(long, value_name = "L")]
    language: Option<String>,
}

pub fn run(args: Args, console: &Console) -> Outcome {
    let language = args.language.as_deref().map(Locale::builtin).transpose()?.map(|it| it.code());
    let file = args
        .file
        .map(|file| if file.extension().is_some() { file } else { file.with_extension("toml") });
    let (file, text, next) = match args.from {
        None => {
            let next = "Open it in a text editor, and set the title and the author.".to_owned();
            (file.unwrap_or_else(|| "volume1.toml".into()), starter(language.unwrap_or("en")), next)
        }
        Some(from) => {
            let original = Spec::load(Project::new(&from, None)?.spec())?;
            let sequel = Sequel::new(&original, language);
            let file = file.unwrap_or_else(|| sequel.name_after(original.path()));
            let (text, rewrite) = sequel.write(files::folder_of(&file))?;
            (
                file,
                text,
                format!(
                    "It has no ISBN yet. Rewrite these for the new book:\n  {}",
                    rewrite.join("\n  ")
                ),
            )
        }
    };
    // With an old lock, the new book would print the old one's puzzles.
    if let Some(taken) = [&file, &Lock::path_for(&file)].into_iter().find(|path| path.exists()) {
        let problem = Problem::new(format!("{} exists already", taken.display()));
        return Err(problem.hint("init never overwrites: give the new spec another name").into());
    }
    files::write_new(&file, text.as_bytes())?;
    console.say(format!(
        "Wrote {}. {next}\nThen run: publish build {}",
        file.display(),
        files::typed(&file)
    ))
}
