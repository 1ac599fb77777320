# Everything here is compiled into the binary, under its path inside this folder.
embedded_assets = files(
  'campaign.ini',
  'cast/brute.sm',
  'cast/guard.sm',
  'cast/hound.sm',
  'cast/monkey.sm',
  'cast/rules.ini',
  'cast/sentry.sm',
  'cast/umbrella.sm',
  'cast/watchman.sm',
  'heist/01-the-key.level',
  'heist/02-the-round.level',
  'heist/03-the-decoy.level',
  'heist/04-the-lighthouses.level',
  'heist/05-the-hedges.level',
  'heist/06-the-goose-chase.level',
  'heist/07-the-doorman.level',
  'heist/08-skittles.level',
  'heist/09-statues.level',
  'heist/10-room-service.level',
  'heist/11-cloudburst.level',
  'heist/12-the-ventriloquist.level',
  'heist/13-the-hare.level',
  'heist/14-dead-weight.level',
  'heist/15-after-you.level',
  'heist/16-the-oubliette.level',
  'heist/17-in-step.level',
  'heist/18-double-act.level',
  'heist/19-monsoon.level',
  'heist/20-false-alarm.level',
  'heist/21-offerings.level',
  'heist/22-sleeping-dogs.level',
  'heist/23-three-doors.level',
  'heist/24-the-idol.level',
  'expedition.ini',
  'themes/contrast.ini',
  'themes/default.ini',
  'themes/light.ini',
  'themes/lines.ini',
  'themes/mono.ini',
)

# These are installed instead.
install_subdir(
  'examples',
  exclude_directories: '__pycache__',
  install_dir: get_option('datadir') / 'monkeymaze',
)
install_data(
  'monkeymaze.bash',
  rename: 'monkeymaze',
  install_dir: get_option('datadir') / 'bash-completion/completions',
)
install_data(
  'monkeymaze.zsh',
  rename: '_monkeymaze',
  install_dir: get_option('datadir') / 'zsh/site-functions',
)
install_data('monkeymaze.fish', install_dir: get_option('datadir') / 'fish/vendor_completions.d')
install_data('monkeymaze.desktop', install_dir: get_option('datadir') / 'applications')
install_data('monkeymaze.svg', install_dir: get_option('datadir') / 'icons/hicolor/scalable/apps')
