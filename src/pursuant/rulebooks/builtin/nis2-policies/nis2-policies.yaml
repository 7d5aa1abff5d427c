# Model-written. No lawyer has reviewed it.
format: 1
id: nis2-policies
version: "1"
title: NIS2 security policies
edition: Directive (EU) 2022/2555, Articles 20, 21 and 23
description: >-
  What the security policies of an essential or important entity have to cover. Audit them together, as one bundle.
  "Satisfied" means that a policy provides for the measure, not that it is carried out or is proportionate to the risk.
  It is our reading that multi-factor authentication is always appropriate, and that a policy has to say which incidents
  are significant. Not checked: whether the Directive applies, the national law that transposes it, and the further
  detail that Implementing Regulation (EU) 2024/2690 sets for digital providers. The wording and the examples are
  model-written.
document_type:
  name: security policy
  terms: [security, policy, incident, risk, access, vulnerability, backup, encryption, NIS2]

requirements:
  - id: management-approval
    title: Management approves and oversees
    category: Governance and risk
    citation: Art. 20(1)
    severity: high
    text: Senior management approves the security measures and oversees their implementation.
    question: Does the management body approve and oversee the measures?
    satisfied_when: >-
      The board or top management approves the policies or measures, and reviews how they are carried out. Approval by a
      security team alone is only partly enough.
    violated_when: Management is said to have no part in them.
    elements:
      - name: the management body
        terms: [board, director, management body, senior management, top management, executive, leadership, CEO,
                management team, management review]
    fix: The management body approves these policies, reviews their implementation every [quarter] and answers for them.

  - id: management-training
    title: Training for management
    category: Governance and risk
    citation: Art. 20(2)
    severity: medium
    text: Members of the board or senior management receive cybersecurity training.
    question: Must the members of the management body be trained?
    satisfied_when: Training is required of directors or top management, by name.
    violated_when: They are exempt from training.
    elements:
      - name: members of the management body
        terms: [board, director, executive, leadership, CEO, management body, management team, management member,
                management staff, management level, senior, top management, upper management, of management,
                of the management, for management, to management, and management, including management, management must,
                management shall, management will, management receives, management completes, management attends,
                management undergoes, management takes, management is trained, management are trained, manager, leader,
                governing body, chief, C-level, C-suite]
    fix: Every member of the management body completes training on cybersecurity risks and their management each year.

  - id: security-policy
    title: An information security policy
    category: Governance and risk
    citation: Art. 21(2)(a)
    severity: high
    text: The organisation maintains an information security policy.
    question: Is there a policy on the security of information systems?
    satisfied_when: A policy, or a set of them, states how systems and information are protected and who is responsible.
    violated_when: The organisation says that it has none, or that it binds nobody.
    fix: >-
      This policy sets our objectives and responsibilities for the security of network and information systems. It binds
      all staff, and is reviewed every year.

  - id: risk-analysis
    title: Risk analysis
    category: Governance and risk
    citation: Art. 21(2)(a)
    severity: high
    text: The organisation regularly assesses its information security risks.
    question: How are risks identified, assessed and treated?
    satisfied_when: Risks are identified and assessed by a stated process or at stated times.
    violated_when: Risk assessment is optional or is not done.
    fix: >-
      We identify and rate the risks to our systems every year and on each major change, and record an owner and a
      treatment for each.

  - id: effectiveness
    title: Checking that the measures work
    category: Governance and risk
    citation: Art. 21(2)(f)
    severity: medium
    text: The organisation audits or tests the effectiveness of its security measures.
    question: How is the effectiveness of the measures assessed?
    satisfied_when: >-
      Audits, penetration tests, control reviews or metrics are required. Rereading the policies each year, testing
      software or reviewing suppliers is only partly enough.
    violated_when: Such checks are optional or are not done.
    elements:
      - name: an audit, test or measurement of the security measures themselves
        terms: [effectiveness, are effective, internal|external|independent|security|annual|compliance ... audit,
                audit ... control|measure|ISMS|security|compliance, penetration, pentest, pen test, red team, metric,
                KPI, indicator, certification,
                assess|evaluate|test|review|verify|measure|monitor ... controls|security measures|safeguards|ISMS,
                controls|security measures|safeguards|ISMS ... assessed|evaluated|tested|reviewed|verified|measured]
    fix: >-
      We assess the effectiveness of our security measures every year by internal audit and an independent penetration
      test, and track each finding to closure.

  - id: corrective-measures
    title: Correcting what falls short
    category: Governance and risk
    citation: Art. 21(4)
    severity: medium
    text: The organisation takes corrective action when it finds that its security measures fall short.
    question: What happens when a measure is found to be missing or not followed?
    satisfied_when: Findings, nonconformities or weak controls must be remedied, or tracked until they are.
    violated_when: Acting on them is optional, or is not done.
    fix: >-
      When we find that a measure is missing or is not followed, its owner corrects it without undue delay, and [role]
      tracks it to closure.
    references: [effectiveness]

  - id: incident-handling
    title: Incident handling
    category: Incidents and continuity
    citation: Art. 21(2)(b)
    severity: high
    text: The organisation has a process for detecting and responding to security incidents.
    question: How are incidents detected, contained and recovered from?
    satisfied_when: A procedure says how incidents are reported or detected, and how they are responded to.
    violated_when: There is no procedure, or response is optional.
    fix: >-
      Each suspected incident is logged, classified, contained and resolved under the incident response plan, and is
      reviewed afterwards.

  - id: business-continuity
    title: Business continuity and disaster recovery
    category: Incidents and continuity
    citation: Art. 21(2)(c)
    severity: high
    text: The organisation maintains business continuity and disaster recovery plans.
    question: How are services kept up or restored after a disruption?
    satisfied_when: A plan or procedure covers continuing or recovering operations.
    violated_when: There is no plan, or it is optional.
    fix: >-
      We keep continuity and disaster recovery plans, with recovery objectives for each essential service, and test them
      every year.

  - id: backups
    title: Backups
    category: Incidents and continuity
    citation: Art. 21(2)(c)
    severity: high
    text: The organisation backs up its data regularly.
    question: Is data backed up, and can it be restored?
    satisfied_when: Backups are required, at stated times or for stated systems.
    violated_when: Backups are optional or are not made.
    fix: Production data is backed up daily to a separate location, and restoration is tested every quarter.
    references: [business-continuity]

  - id: crisis-management
    title: Crisis management
    category: Incidents and continuity
    citation: Art. 21(2)(c)
    severity: medium
    text: The organisation has a team and a procedure for managing a crisis.
    question: Who leads, decides and communicates in a crisis?
    satisfied_when: Roles, escalation and communication are laid down for a crisis, a disaster or a major incident.
    violated_when: There are no such arrangements.
    fix: >-
      In a crisis, [role] convenes the crisis team, which takes decisions and directs communication with staff,
      customers and authorities.
    references: [business-continuity]

  - id: supply-chain
    title: Supply chain security
    category: Suppliers and systems
    citation: Art. 21(2)(d), 21(3)
    severity: high
    text: The organisation assesses and manages the security of its suppliers and service providers.
    question: How is the security of direct suppliers assessed and kept up?
    satisfied_when: Suppliers are assessed, or are bound to security terms and reviewed.
    violated_when: Suppliers are not assessed, or that is optional.
    fix: >-
      We assess each supplier's security and development practices before we engage it and every year after, and put
      security terms in its contract.

  - id: secure-development
    title: Secure acquisition, development and maintenance
    category: Suppliers and systems
    citation: Art. 21(2)(e)
    severity: high
    text: The organisation builds security into how it acquires, develops and changes its systems.
    question: How is security ensured when systems are bought, built or changed?
    satisfied_when: Secure development, security review or change control is required.
    violated_when: Changes may go live with no review or testing.
    fix: >-
      Security requirements are set for each system that we buy or build, and every change is reviewed and tested before
      release.

  - id: vulnerability-handling
    title: Vulnerability handling
    category: Suppliers and systems
    citation: Art. 21(2)(e)
    severity: high
    text: The organisation finds and fixes vulnerabilities in its systems.
    question: How are vulnerabilities found and patched?
    satisfied_when: >-
      Vulnerabilities are tracked and remedied, or patches applied, by a stated process or within stated times.
    violated_when: Patching is optional or is not done.
    fix: We scan for vulnerabilities every [week], and fix critical ones within [7] days and others within [30].

  - id: vulnerability-disclosure
    title: Vulnerability disclosure
    category: Suppliers and systems
    citation: Art. 21(2)(e)
    severity: medium
    text: The organisation has a process for receiving reports of vulnerabilities and disclosing them.
    question: How are vulnerabilities reported from outside, and disclosed?
    satisfied_when: There is a channel for outside reports, or a rule for publishing advisories.
    violated_when: Outside reports are refused.
    fix: >-
      Anyone may report a vulnerability to [address]. We acknowledge it within [3] days, and publish an advisory once it
      is fixed.
    references: [vulnerability-handling]

  - id: cryptography
    title: Cryptography and encryption
    category: Suppliers and systems
    citation: Art. 21(2)(h)
    severity: high
    text: The organisation has rules for encrypting data and using cryptography.
    question: When and how is cryptography used?
    satisfied_when: Encryption is required for stated data or systems, or algorithms and keys are governed.
    violated_when: Encryption is optional or is not used.
    fix: >-
      Confidential data is encrypted in transit and at rest with approved algorithms, and keys are stored, rotated and
      revoked under [procedure].

  - id: asset-management
    title: Asset management
    category: Suppliers and systems
    citation: Art. 21(2)(i)
    severity: medium
    text: The organisation keeps an inventory of its devices, systems and information assets.
    question: Are assets listed, owned and tracked?
    satisfied_when: An inventory or register of assets is kept, or assets are tracked through their life.
    violated_when: Assets are not tracked.
    fix: >-
      We keep an inventory of hardware, software and data, with an owner and a classification for each, and review it
      every [quarter].

  - id: cyber-hygiene
    title: Basic cyber hygiene
    category: People and access
    citation: Art. 21(2)(g)
    severity: medium
    text: Staff must follow basic security practices, such as strong passwords, software updates and protected devices.
    question: Which everyday security practices are required?
    satisfied_when: Rules cover matters such as passwords, updates, malware protection or the locking of devices.
    violated_when: Such practices are left to each person.
    fix: >-
      Staff use unique passwords from the password manager, install updates promptly, lock their screens and report
      suspicious messages.

  - id: training
    title: Cybersecurity training
    category: People and access
    citation: Art. 21(2)(g)
    severity: high
    text: Staff receive security awareness training.
    question: Are staff trained in cybersecurity?
    satisfied_when: Training is required on joining or at stated intervals.
    violated_when: Training is optional or is not given.
    fix: All staff complete security training when they join and every year after.

  - id: hr-security
    title: Human resources security
    category: People and access
    citation: Art. 21(2)(i)
    severity: medium
    text: The organisation applies security checks and procedures when staff join and leave.
    question: How is security handled in hiring, employment and departure?
    satisfied_when: Screening, confidentiality terms, or procedures for joiners and leavers are required.
    violated_when: There are none, or they are optional.
    fix: >-
      We screen staff before they start, bind them to confidentiality, and take back their access and equipment on the
      day that they leave.

  - id: access-control
    title: Access control
    category: People and access
    citation: Art. 21(2)(i)
    severity: high
    text: The organisation limits access to systems and data to those who need it.
    question: How is access granted, reviewed and withdrawn?
    satisfied_when: Access is granted by need or role, and is approved or reviewed.
    violated_when: Access is open to all, or is not controlled.
    fix: >-
      Access is granted by role on the principle of least privilege, needs the approval of the system owner and is
      reviewed every [quarter].

  - id: multi-factor
    title: Multi-factor authentication
    category: People and access
    citation: Art. 21(2)(j)
    severity: high
    text: The organisation requires multi-factor authentication.
    question: Is multi-factor or continuous authentication used where it is appropriate?
    satisfied_when: It is required, at least for remote, privileged or sensitive access.
    violated_when: It is optional or is not used.
    elements:
      - name: a second factor, or continuous authentication
        terms: [multi-factor, multifactor, two-factor, second factor, two-step, 2-step, MFA, 2FA, security key,
                hardware key, hardware token, passkey, FIDO2, WebAuthn, one-time, authenticator,
                continuous authentication]
    fix: >-
      Multi-factor authentication is required for all remote and privileged access, and for every system that holds
      confidential data.

  - id: secure-communications
    title: Secured and emergency communications
    category: People and access
    citation: Art. 21(2)(j)
    severity: low
    on_silence: ask
    text: The organisation uses secured channels for voice, video, text and emergency communications.
    question: >-
      Are secured voice, video, text and emergency communications appropriate here? The Directive asks for them where
      they are.
    satisfied_when: Approved secure tools are named for calls and messages, or a separate channel is kept for emergencies.
    violated_when: Any channel may be used for sensitive matters.
    fix: >-
      Calls and messages use [approved encrypted tools]. If those fail or are compromised, the crisis team uses
      [separate channel].

  - id: significant-incidents
    title: Which incidents are significant
    category: Reporting
    citation: Art. 23(3)
    severity: medium
    text: The organisation has criteria for deciding whether an incident is significant.
    question: How is it decided that an incident must be reported?
    satisfied_when: Incidents are classed by operational disruption, financial loss or harm to others.
    violated_when: Significance is left to unguided choice.
    fix: >-
      An incident is significant if it has caused or could cause severe disruption of our services, financial loss to
      us, or considerable damage to others.
    references: [incident-handling]

  - id: early-warning
    title: Early warning in 24 hours
    category: Reporting
    citation: Art. 23(4)(a)
    severity: high
    text: >-
      The organisation sends the CSIRT or competent authority an early warning of a significant incident within 24
      hours.
    question: Is an early warning due within 24 hours of becoming aware?
    satisfied_when: >-
      It is due within 24 hours. A general promise to notify authorities as the law requires is only partly enough.
    violated_when: It is optional, or may take longer.
    elements:
      - name: that it goes to the CSIRT or the competent authority
        terms: [CSIRT, CERT, authority, authorities, regulator, regulatory, supervisor, agency, NCSC, BSI, ANSSI, CCB,
                ACN, INCIBE, cyber security centre]
    limits:
      - {max: 24 hours}
    fix: >-
      Within 24 hours of becoming aware of a significant incident, [role] sends [the CSIRT] an early warning that says
      whether a malicious act or an effect across borders is suspected.
    references: [significant-incidents]

  - id: incident-notification
    title: Notification in 72 hours
    category: Reporting
    citation: Art. 23(4)(b)
    severity: high
    text: The organisation sends the CSIRT or competent authority a notification of a significant incident within 72 hours.
    question: Is a notification with a first assessment due within 72 hours of becoming aware?
    satisfied_when: >-
      It is due within 72 hours. Notice of personal data breaches to a data protection authority does not answer this. A
      trust service provider has 24 hours.
    violated_when: It is optional, or may take longer.
    elements:
      - name: significant incidents, and not only personal data breaches
        applies_if: [personal data, data protection authority, GDPR, data breach]
        terms: [CSIRT, CERT, NIS2, NIS 2, significant incident, incident notification, early warning,
                cybersecurity authority, cyber security centre, NCSC, BSI, ANSSI]
      - name: that it goes to the CSIRT or the competent authority
        applies_if: [customer, client, user, internal, internally, post-mortem, postmortem, post-incident review,
                     lessons learned, board, senior management, CISO]
        terms: [CSIRT, CERT, authority, authorities, regulator, regulatory, supervisor, agency, ministry, government,
                national, NCSC, BSI, ANSSI, CCB, ACN, INCIBE, cyber security centre, NIS2, NIS 2, Article 23, Art. 23,
                early warning, incident notification]
    limits:
      - {max: 72 hours}
    fix: >-
      Within 72 hours of becoming aware of it, [role] sends [the CSIRT] a notification with a first assessment of
      severity and impact and any indicators of compromise, and sends updates on request.
    references: [early-warning]

  - id: final-report
    title: Final report in one month
    category: Reporting
    citation: Art. 23(4)(d)
    severity: high
    text: The organisation sends the CSIRT or competent authority a final report on a significant incident within one month.
    question: Is a final report due within one month of the notification?
    satisfied_when: It is due within one month of the notification. An internal review does not answer this.
    violated_when: It is optional, or may take longer.
    elements:
      - name: that it goes to the CSIRT or the competent authority
        applies_if: [customer, client, user, internal, internally, post-mortem, postmortem, post-incident review,
                     lessons learned, board, senior management, CISO]
        terms: [CSIRT, CERT, authority, authorities, regulator, regulatory, supervisor, agency, ministry, government,
                national, NCSC, BSI, ANSSI, CCB, ACN, INCIBE, cyber security centre, NIS2, NIS 2, Article 23, Art. 23,
                early warning, incident notification]
    limits:
      - {max: 1 month}
    fix: >-
      Within one month of the notification, [role] sends [the CSIRT] a final report on the incident, its root cause, the
      mitigation and any effect across borders, or a progress report if it is not over.
    references: [incident-notification]

  - id: progress-reports
    title: Intermediate and progress reports
    category: Reporting
    citation: Art. 23(4)(c), (e)
    severity: low
    text: The organisation sends the CSIRT or competent authority status updates on a significant incident.
    question: Are updates sent on request, and a progress report if the incident lasts beyond the month?
    satisfied_when: The authority gets updates when it asks, or a progress report on an incident that is not over.
    violated_when: Updates are refused or optional.
    elements:
      - name: that they go to the CSIRT or the competent authority
        terms: [CSIRT, CERT, authority, authorities, regulator, supervisor, agency, NCSC, BSI, ANSSI, CCB, ACN, INCIBE,
                cyber security centre, intermediate report, progress report]
    fix: >-
      [Role] sends [the CSIRT] an intermediate report whenever it asks for one. If the incident is not over when the
      final report is due, [role] sends a progress report, and the final report within one month of its end.
    references: [final-report]

  - id: report-contents
    title: What the reports contain
    category: Reporting
    citation: Art. 23(4)(a), (b), (d)
    severity: low
    text: >-
      The organisation's reports to the CSIRT or competent authority give an incident's severity, impact, cause and
      mitigation.
    question: Does the procedure say what goes into each report?
    satisfied_when: >-
      The reports must give severity and impact, the likely cause, the mitigation and any effect across borders, or
      follow Article 23(4) or the authority's form. An internal review does not answer this.
    violated_when: Those details are withheld from the authority.
    elements:
      - name: severity and impact
        unless: [Article 23, Art. 23, template, reporting form]
        terms: [severity, impact]
      - name: the likely cause
        unless: [Article 23, Art. 23, template, reporting form]
        terms: [cause, threat, malicious, unlawful]
      - name: the mitigation
        unless: [Article 23, Art. 23, template, reporting form]
        terms: [mitigate, mitigation, measures, remediation, countermeasure]
      - name: any effect across borders
        unless: [Article 23, Art. 23, template, reporting form]
        terms: [cross-border, across borders, other Member States, other countries]
    fix: >-
      The early warning says whether a malicious act or an effect across borders is suspected. The notification assesses
      severity and impact. The final report adds the likely cause and the mitigation.
    references: [final-report]

  - id: notify-recipients
    title: Telling customers
    category: Reporting
    citation: Art. 23(1)
    severity: medium
    text: The organisation notifies its customers of significant incidents that affect them.
    question: Are the recipients of the services told of significant incidents?
    satisfied_when: Affected customers or users must be told without undue delay.
    violated_when: They are not told, or telling them is optional.
    fix: We tell affected customers without undue delay of a significant incident.
    references: [significant-incidents]

  - id: notify-threats
    title: Warning customers of threats
    category: Reporting
    citation: Art. 23(2)
    severity: low
    on_silence: ask
    text: The organisation tells its customers what they can do about a significant cyber threat.
    question: >-
      Could a cyber threat affect the recipients of the services? If so they must be told what they can do about it.
    satisfied_when: Customers or users who may be affected are told of the measures or remedies that they can take.
    violated_when: They are not told, or telling them is optional.
    fix: >-
      We tell customers who may be affected by a significant cyber threat, without undue delay, what they can do about
      it.
    references: [notify-recipients]
